#include "http/transport/wire.hpp"

#include "http/text.hpp"

#include <fmt/core.h>

#include <array>
#include <ctime>

namespace comarca::http {
namespace {

std::string_view http_date() {
    thread_local std::time_t written = 0;
    thread_local std::array<char, 32> text{};
    if (const std::time_t now = std::time(nullptr); now != written) {
        std::tm parts{};
        std::strftime(text.data(), text.size(), "%a, %d %b %Y %H:%M:%S GMT", gmtime_r(&now, &parts));
        written = now;
    }
    return text.data();
}

void add_header(std::string& out, std::string_view name, std::string_view value) {
    out.append(name).append(": ").append(value.substr(0, std::min(value.find('\r'), value.find('\n')))).append("\r\n");
}

} // namespace

RequestParser::RequestParser(std::size_t max_header_bytes) : max_header_bytes_(max_header_bytes) {
    header_limit(max_header_bytes);
    body_limit(std::numeric_limits<std::uint64_t>::max()); // Each route has its own.
}

std::optional<Response> RequestParser::take_from(boost::beast::flat_buffer& bytes) {
    using boost::beast::http::error;
    const bool had_head = is_header_done();
    Failure failure;
    while (!failure && bytes.size() > 0 && !is_done() && is_header_done() == had_head) {
        const std::size_t taken = put(bytes.data(), failure);
        bytes.consume(taken);
        head_bytes_ += had_head ? 0 : taken;
    }
    // Beast's own limit leaves out the lines that it has taken already, a chunk's header, and trailers.
    const std::size_t unfinished = failure == error::need_more ? bytes.size() : 0;
    if (failure == error::header_limit || (had_head ? 0 : head_bytes_) + unfinished > max_header_bytes_) {
        return problem(431, "too_large", fmt::format("The headers are over the limit of {} bytes.", max_header_bytes_));
    }
    if (failure && failure != error::need_more) {
        return problem(400, "malformed", fmt::format("This is not HTTP/1.1: {}.", failure.message()));
    }
    if (!had_head && is_header_done() && !chunked() && !request.header("transfer-encoding").empty()) {
        return problem(400, "malformed", "The only Transfer-Encoding known here is chunked.");
    }
    return std::nullopt;
}

void RequestParser::on_request_impl(boost::beast::http::verb, Text method, Text target, int, Failure&) {
    if (const std::size_t scheme = target.find("://"); !target.starts_with('/') && scheme != Text::npos) {
        target.remove_prefix(std::min(target.size(), target.find('/', scheme + 3))); // As proxies are addressed.
    }
    const std::size_t mark = target.find('?');
    request.method = method;
    request.path = target.substr(0, mark);
    request.query_string = mark == Text::npos ? Text() : target.substr(mark + 1);
    request.headers.reserve(16);
}

void RequestParser::on_field_impl(boost::beast::http::field, Text name, Text value, Failure&) {
    if (!is_header_done()) { // Trailers are dropped.
        std::string& key = request.headers.emplace_back(name, value).first;
        std::transform(key.begin(), key.end(), key.begin(), formats::to_lower);
    }
}

void RequestParser::on_body_init_impl(const boost::optional<std::uint64_t>& size, Failure&) {
    request.body.reserve(size.value_or(0));
}

std::size_t RequestParser::on_body_impl(Text bytes, Failure&) {
    request.body.append(bytes.data(), bytes.size());
    return bytes.size();
}

void write_head(std::string& out, const Response& response, bool keep_alive) {
    out.assign("HTTP/1.1 ").append(std::to_string(response.status)).append(" ");
    out.append(reason_phrase(response.status)).append("\r\nX-Content-Type-Options: nosniff\r\n");
    add_header(out, "Date", http_date());
    add_header(out, "Connection", keep_alive ? "keep-alive" : "close");
    if (may_have_body(response.status)) {
        const std::uint64_t size = response.stream ? response.stream->size : response.bytes().size();
        add_header(out, "Content-Length", std::to_string(size));
    }
    if (!response.content_type.empty()) {
        add_header(out, "Content-Type", response.content_type);
    }
    if (response.header("Cache-Control").empty()) {
        add_header(out, "Cache-Control", "no-store");
    }
    for (const auto& [name, value] : response.headers) {
        add_header(out, name, value);
    }
    out.append("\r\n");
}

} // namespace comarca::http
