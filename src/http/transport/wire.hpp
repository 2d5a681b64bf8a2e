#pragma once

#include "http/message.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/basic_parser.hpp>

/// HTTP/1.1 as bytes.
namespace comarca::http {

/// Reads one request. Beast's request_parser would store each header twice, for 1,900 more instructions a tile.
class RequestParser final : public boost::beast::http::basic_parser<true> {
public:
    explicit RequestParser(std::size_t max_header_bytes);

    /// Consumes bytes up to the end of the head or, after that, of the body. Returns the refusal, if they earn one.
    [[nodiscard]] std::optional<Response> take_from(boost::beast::flat_buffer& bytes);

    Request request; ///< What has been read so far. Parts may be moved out.

private:
    using Text = boost::beast::string_view;
    using Failure = boost::beast::error_code;

    void on_request_impl(boost::beast::http::verb, Text method, Text target, int, Failure&) override;
    void on_field_impl(boost::beast::http::field, Text name, Text value, Failure&) override;
    void on_body_init_impl(const boost::optional<std::uint64_t>& size, Failure&) override;
    std::size_t on_body_impl(Text bytes, Failure&) override;
    std::size_t on_chunk_body_impl(std::uint64_t, Text bytes, Failure& e) override { return on_body_impl(bytes, e); }
    void on_response_impl(int, Text, int, Failure&) override {}
    void on_header_impl(Failure&) override {}
    void on_chunk_header_impl(std::uint64_t, Text, Failure&) override {}
    void on_finish_impl(Failure&) override {}

    std::size_t max_header_bytes_;
    std::size_t head_bytes_ = 0;
};

[[nodiscard]] inline bool may_have_body(int status) {
    return status != 204 && status != 304;
}

/// Replaces `out` with the status line and headers, in 2,400 instructions a tile. Beast's serializer takes 8,500.
void write_head(std::string& out, const Response& response, bool keep_alive);

} // namespace comarca::http
