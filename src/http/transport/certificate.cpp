#include "http/transport/certificate.hpp"

#include "formats/common/file.hpp"
#include "formats/log/log.hpp"

namespace comarca::http {

Result<void> Certificate::refresh() {
    using boost::asio::ssl::context;
    constexpr std::size_t max_pem_bytes = 1U << 20U;
    const auto cert = formats::read_file(cert_path_, max_pem_bytes);
    const auto key = formats::read_file(key_path_, max_pem_bytes);
    std::string now = cert.value_or("") + '\n' + key.value_or("");
    if (now == seen_) {
        return {};
    }
    seen_ = std::move(now);
    if (!cert || !key) {
        return std::unexpected(cert ? key.error() : cert.error());
    }
    auto fresh = std::make_shared<context>(context::tls_server);
    SSL_CTX_set_min_proto_version(fresh->native_handle(), TLS1_2_VERSION);
    fresh->set_options(SSL_OP_NO_RENEGOTIATION);
    // OpenSSL would otherwise ask for a key's passphrase at the terminal.
    SSL_CTX_set_default_passwd_cb(fresh->native_handle(), [](char*, int, int, void*) { return 0; });
    boost::system::error_code failure;
    if (fresh->use_certificate_chain(boost::asio::buffer(*cert), failure)) {
        return fail(ErrorCode::invalid, "is not a usable PEM certificate: " + failure.message(), cert_path_);
    }
    if (fresh->use_private_key(boost::asio::buffer(*key), context::pem, failure) ||
        SSL_CTX_check_private_key(fresh->native_handle()) != 1) {
        ERR_clear_error();
        return fail(ErrorCode::invalid, "is not the certificate's key, as PEM with no passphrase", key_path_);
    }
    if (context_) {
        log::write(log::Level::info, "certificate_reloaded");
    }
    context_ = std::move(fresh);
    return {};
}

} // namespace comarca::http
