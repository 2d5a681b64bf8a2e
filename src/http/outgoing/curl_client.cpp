#include "http/outgoing/curl_client.hpp"

#include "formats/calls/origins.hpp"
#include "formats/common/text.hpp"

#include <curl/curl.h>

#include <algorithm>
#include <ctime>
#include <memory>
#include <mutex>

namespace comarca::http {
namespace {

using CurlHandle = std::unique_ptr<CURL, decltype([](CURL* handle) { curl_easy_cleanup(handle); })>;
using CurlHeaders = std::unique_ptr<curl_slist, decltype([](curl_slist* list) { curl_slist_free_all(list); })>;

/// What libcurl's callbacks work on. Each gives up by taking no bytes.
struct CurlTransfer {
    const game::Call& call;
    const std::stop_token& stop;
    game::CallAnswer answer;
    std::size_t header_bytes = 0;
    bool is_too_large = false;

    static std::size_t on_header(char* bytes, std::size_t /*one*/, std::size_t size, void* self) {
        constexpr std::size_t max_header_bytes = std::size_t{64} << 10U;
        CurlTransfer& transfer = *static_cast<CurlTransfer*>(self);
        transfer.header_bytes += size;
        transfer.is_too_large = transfer.header_bytes > max_header_bytes;
        const std::string_view line(bytes, size);
        if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
            std::string name(line.substr(0, colon));
            std::ranges::transform(name, name.begin(), formats::to_lower);
            transfer.answer.headers[name] = formats::trim(line.substr(colon + 1));
        }
        return transfer.is_too_large ? 0 : size;
    }

    static std::size_t on_body(char* bytes, std::size_t /*one*/, std::size_t size, void* self) {
        CurlTransfer& transfer = *static_cast<CurlTransfer*>(self);
        transfer.is_too_large = transfer.answer.body.size() + size > transfer.call.max_answer_bytes;
        if (transfer.is_too_large) {
            return 0;
        }
        transfer.answer.body.append(bytes, size);
        return size;
    }

    static int on_progress(void* self, curl_off_t /*to_get*/, curl_off_t /*got*/, curl_off_t /*to_send*/,
                           curl_off_t /*sent*/) {
        return static_cast<CurlTransfer*>(self)->stop.stop_requested() ? 1 : 0;
    }
};

/// Seconds, or a date. CURLINFO_RETRY_AFTER would do, but newer releases cut it to six hours.
std::optional<std::chrono::seconds> read_retry_after(const std::string& text) {
    const std::optional<std::int64_t> given = formats::to_number<std::int64_t>(text);
    const std::chrono::seconds wait(given ? *given : curl_getdate(text.c_str(), nullptr) - std::time(nullptr));
    return wait.count() > 0 ? std::optional(wait) : std::nullopt;
}

CurlHeaders curl_headers_of(const game::Call& call) {
    // Without this, libcurl would ask leave before it sends a body.
    CurlHeaders list(curl_slist_append(nullptr, "Expect:"));
    for (const std::string& header : call.headers) {
        if (!list || curl_slist_append(list.get(), header.c_str()) == nullptr) {
            throw std::bad_alloc();
        }
    }
    return list;
}

void prepare_transfer(CURL* handle, CurlTransfer& transfer, const CurlHeaders& headers) {
    const game::Call& call = transfer.call;
    const auto deadline_ms = static_cast<long>(call.deadline.count());
    curl_easy_setopt(handle, CURLOPT_URL, call.url.c_str());
    curl_easy_setopt(handle, CURLOPT_PROXY, "");
    curl_easy_setopt(handle, CURLOPT_FOLLOWLOCATION, 0L);
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_TIMEOUT_MS, deadline_ms);
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT_MS, std::min(deadline_ms, 10'000L));
    // It also gives up after 20 seconds in which next to nothing came.
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 100L);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, 20L);
    curl_easy_setopt(handle, CURLOPT_USERAGENT, "Comarca");
    curl_easy_setopt(handle, CURLOPT_ACCEPT_ENCODING, "gzip");
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers.get());
    if (call.body) {
        curl_easy_setopt(handle, CURLOPT_POSTFIELDSIZE, static_cast<long>(call.body->size()));
        curl_easy_setopt(handle, CURLOPT_POSTFIELDS, call.body->data());
    }
    curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, &CurlTransfer::on_header);
    curl_easy_setopt(handle, CURLOPT_HEADERDATA, &transfer);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, &CurlTransfer::on_body);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &transfer);
    curl_easy_setopt(handle, CURLOPT_XFERINFOFUNCTION, &CurlTransfer::on_progress);
    curl_easy_setopt(handle, CURLOPT_XFERINFODATA, &transfer);
    curl_easy_setopt(handle, CURLOPT_NOPROGRESS, 0L);
}

game::CallAnswer perform_call(CURL* handle, const game::Call& call, const std::stop_token& stop) {
    using Fault = game::CallAnswer::Fault;
    CurlTransfer transfer{.call = call, .stop = stop};
    const CurlHeaders headers = curl_headers_of(call);
    prepare_transfer(handle, transfer, headers);
    const CURLcode code = curl_easy_perform(handle);

    long status = 0;
    long bytes_sent = 0;
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(handle, CURLINFO_REQUEST_SIZE, &bytes_sent);
    curl_easy_reset(handle);

    game::CallAnswer answer = std::move(transfer.answer);
    answer.status = static_cast<int>(status);
    if (const auto header = answer.headers.find("retry-after"); header != answer.headers.end()) {
        answer.retry_after = read_retry_after(header->second);
    }
    if (transfer.is_too_large) {
        answer.fault = Fault::too_large;
    } else if ((code == CURLE_OPERATION_TIMEDOUT || code == CURLE_ABORTED_BY_CALLBACK) && bytes_sent > 0) {
        answer.fault = Fault::unanswered;
    } else if (code != CURLE_OK) {
        answer.fault = Fault::broken;
    }
    return answer;
}

/// Handles are used again, since each keeps its connections open.
class CurlHandles {
public:
    CurlHandle take() {
        static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
        const std::scoped_lock guard(mutex_);
        if (idle_.empty()) {
            return CurlHandle(started == CURLE_OK ? curl_easy_init() : nullptr);
        }
        CurlHandle handle = std::move(idle_.back());
        idle_.pop_back();
        return handle;
    }

    void give_back(CurlHandle handle) {
        constexpr std::size_t most_idle = 16;
        const std::scoped_lock guard(mutex_);
        if (idle_.size() < most_idle) {
            idle_.push_back(std::move(handle));
        }
    }

private:
    std::mutex mutex_;
    std::vector<CurlHandle> idle_;
};

} // namespace

game::Client curl_client(std::vector<std::string> origins) {
    return [origins = std::move(origins), handles = std::make_shared<CurlHandles>()](const game::Call& call,
                                                                                     const std::stop_token& stop) {
        if (!formats::is_at_any(call.url, origins)) {
            return game::CallAnswer{.fault = game::CallAnswer::Fault::forbidden};
        }
        CurlHandle handle = handles->take();
        if (!handle) {
            return game::CallAnswer{.fault = game::CallAnswer::Fault::broken};
        }
        game::CallAnswer answer = perform_call(handle.get(), call, stop);
        handles->give_back(std::move(handle));
        return answer;
    };
}

} // namespace comarca::http
