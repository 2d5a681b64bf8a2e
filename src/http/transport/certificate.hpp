#pragma once

#include <comarca/error.hpp>

#include <boost/asio/ssl/context.hpp>

#include <memory>

namespace comarca::http {

/// A certificate and its key, kept up with their files.
class Certificate {
public:
    Certificate(std::string cert_path, std::string key_path)
        : cert_path_(std::move(cert_path)), key_path_(std::move(key_path)) {}

    /// Takes up the files if they differ from the last time. On failure, the pair before stays in use.
    [[nodiscard]] Result<void> refresh();
    /// Null until a pair has been taken up. A stream made from it may outlive it.
    [[nodiscard]] std::shared_ptr<boost::asio::ssl::context> context() const { return context_; }

private:
    std::string cert_path_;
    std::string key_path_;
    std::string seen_;
    std::shared_ptr<boost::asio::ssl::context> context_;
};

} // namespace comarca::http
