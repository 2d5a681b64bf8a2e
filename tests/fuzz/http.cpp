// Bytes from a client, through the real parser, routes, credentials and parameters. No handler runs.
#include "formats/common/json.hpp"
#include "http/access.hpp"
#include "http/address.hpp"
#include "http/openapi.hpp"
#include "http/transport/wire.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace {

using namespace comarca::http;

constexpr std::size_t header_bytes = 16384;

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

/// The server's own patterns: a test holds its description to be the list of its routes.
Router described_routes() {
    Router router;
    for (const auto& [pattern, operations] : api_description().at("paths").as_object()) {
        for (const auto& operation : operations.as_object()) {
            std::string method(operation.key());
            std::ranges::transform(method, method.begin(), [](char letter) { return letter - 'a' + 'A'; });
            router.add({method, std::string(pattern)}, [](Request&) { return no_content(); });
        }
    }
    return router;
}

/// Whatever a client wrote, a head has only the lines that the server meant, and a problem is JSON.
void check_answer(const Response& response) {
    std::string head;
    write_head(head, response, true);
    Response harmless = response;
    for (auto& [name, value] : harmless.headers) {
        value = "x";
    }
    std::string harmless_head;
    write_head(harmless_head, harmless, true);
    require(std::ranges::count(head, '\n') == std::ranges::count(harmless_head, '\n'));
    require(std::ranges::count(head, '\r') == std::ranges::count(harmless_head, '\r'));
    if (response.status >= 400) {
        require(comarca::formats::parse_json(response.body).has_value());
    }
}

void check_refusal(const std::function<void()>& decode) {
    try {
        decode();
    } catch (const Refusal& refusal) {
        require(refusal.response.status == 400 || refusal.response.status == 404);
        check_answer(refusal.response);
    }
}

void decode(Request request) {
    static const Router router = described_routes();
    static const std::vector<Network> proxies{*Network::parse("127.0.0.0/8"), *Network::parse("fd00::/8")};
    request.address = "127.0.0.1";
    see_through_proxies(request, proxies);
    require(Network::parse(household(request.address)).has_value());

    if (const auto matched = router.match(request); !matched) {
        check_answer(matched.error());
        return;
    }
    for (const Access access : {Access::open, Access::member, Access::tracker}) {
        const auto credential = credential_of(request, access);
        check_answer(no_content().with("Echo", credential ? std::string(credential->secret) : ""));
        check_answer(refusal(request, access, false).value_or(no_content()));
    }
    for (const auto& param : request.params) {
        check_answer(download("text/plain", param.second, ""));
        check_refusal([&] { require(request.param_integer(param.first) >= 0); });
    }
    for (const char* const name : {"lat", "limit", "name"}) {
        check_answer(no_content().with("Echo", request.query(name).value_or("")));
        check_refusal([&] { require(std::isfinite(request.query_number(name).value_or(0))); });
        check_refusal([&] { require(!request.query_integer(name) || request.query(name)); });
    }
    require(!request.accepts_gzip() || !request.header("accept-encoding").empty());
    require(!request.has_cached("\"tag\"") || !request.header("if-none-match").empty());
}

/// The whole requests in `bytes`, handed over `piece` at a time, as a connection does.
std::vector<Request> read_requests(std::string_view bytes, std::size_t piece) {
    constexpr std::uint64_t largest_body = 65536;
    std::vector<Request> requests;
    std::optional<RequestParser> parser(header_bytes);
    boost::beast::flat_buffer unread;
    while (true) {
        const bool had_head = parser->is_header_done();
        if (const auto refused = parser->take_from(unread)) {
            check_answer(*refused);
            return requests;
        }
        if (parser->is_done()) {
            require(parser->chunked() || parser->content_length().value_or(0) == parser->request.body.size());
            requests.push_back(std::move(parser->request));
            parser.emplace(header_bytes);
        } else if (parser->is_header_done() && !had_head) {
            if (parser->content_length().value_or(0) > largest_body) {
                return requests;
            }
        } else if (bytes.empty()) {
            return requests;
        } else {
            const std::size_t copied = boost::asio::buffer_copy(unread.prepare(piece), boost::asio::buffer(bytes));
            unread.commit(copied);
            bytes.remove_prefix(copied);
        }
    }
}

} // namespace

/// A request reads the same however its bytes are cut, and decoding it gives values or a clean refusal.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const std::vector<Request> whole = read_requests(bytes, size);
    const std::vector<Request> cut = read_requests(bytes, 1 + (size % 7));
    for (std::size_t index = 0; index < std::min(whole.size(), cut.size()); ++index) {
        const auto parts = [](const Request& request) {
            return std::tie(request.method, request.path, request.query_string, request.headers, request.body);
        };
        require(parts(whole[index]) == parts(cut[index]));
    }
    std::ranges::for_each(whole, decode);
    return 0;
}
