#include "store/tables/push.hpp"

namespace comarca::store::push {
namespace {

const std::string settings_columns =
    "s.kinds, s.language, s.quiet_from, s.quiet_until, s.utc_offset, s.next_offset, s.next_offset_from";

/// The column is a number: 0 for English, 1 for Spanish, and for any other language the bytes of its tag.
std::int64_t language_number(std::string_view tag) {
    if (tag == "en" || tag == "es") {
        return tag == "en" ? 0 : 1;
    }
    std::uint64_t bytes = 0;
    for (const char letter : tag) {
        bytes = (bytes << 8U) | static_cast<unsigned char>(letter);
    }
    return static_cast<std::int64_t>(bytes);
}

std::string language_tag(std::int64_t number) {
    if (number <= 1) {
        return number == 1 ? "es" : "en";
    }
    std::string tag;
    for (; number != 0; number /= 256) {
        tag.insert(tag.begin(), static_cast<char>(number % 256));
    }
    return tag;
}

/// From a row that starts with those columns.
PushSettings settings_in(const Row& row) {
    PushSettings settings;
    std::int64_t language = 0;
    row.into(settings.kinds, language, settings.quiet_from, settings.quiet_until);
    settings.language = language_tag(language);
    if (!row.is_null(4)) {
        settings.clock = {.utc_offset = row.get<int>(4)};
        if (!row.is_null(5)) {
            settings.clock->change = {row.get<Instant>(6), row.get<int>(5)};
        }
    }
    return settings;
}

std::vector<PushDevice> devices_where(Transaction& transaction, const std::string& condition, Value value) {
    std::vector<PushDevice> found;
    transaction.query("SELECT id, player, endpoint, public_key, auth_secret, label, site, login, added, failures "
                      "FROM push_devices WHERE " +
                          condition + " ORDER BY id",
                      {std::move(value)}, [&found](const Row& row) {
                          PushDevice& device = found.emplace_back();
                          row.into(device.id, device.player, device.endpoint, device.public_key, device.auth_secret,
                                   device.label, device.site, device.login, device.added, device.failures);
                      });
    return found;
}

std::vector<Listener> listeners_where(Transaction& transaction, const std::string& condition, const Batch& batch) {
    const std::string sql = "SELECT " + settings_columns +
                            ", s.player, s.announced, a.organiser, p.utc_offset AS solar_offset, d.id "
                            "FROM push_settings s JOIN push_devices d ON d.player = s.player "
                            "JOIN accounts a ON a.player = s.player LEFT JOIN player_states p ON p.player = s.player "
                            "WHERE a.suspended = 0 AND " +
                            condition + " ORDER BY s.player, d.id";
    std::vector<Listener> found;
    transaction.query_each(sql, batch, [&found](const Row& row) {
        if (found.empty() || found.back().player != row.get<PlayerId>(7)) {
            found.push_back({.player = row.get<PlayerId>(7),
                             .settings = settings_in(row),
                             .organiser = row.get<bool>(9),
                             .solar_offset = row.get<std::optional<conquest::Offset>>(10),
                             .announced = row.get<Instant>(8)});
        }
        found.back().devices.push_back(row.integer(11));
    });
    return found;
}

} // namespace

PushSettings settings_of(Transaction& transaction, PlayerId player) {
    PushSettings settings;
    transaction.query("SELECT " + settings_columns + " FROM push_settings s WHERE player = $1", {player},
                      [&settings](const Row& row) { settings = settings_in(row); });
    return settings;
}

void save_settings(Transaction& transaction, PlayerId player, const PushSettings& settings) {
    const Value null(std::nullopt);
    const auto change = settings.clock ? settings.clock->change : std::nullopt;
    transaction.execute(
        "INSERT INTO push_settings (player, kinds, language, quiet_from, quiet_until, utc_offset, next_offset, "
        "next_offset_from) VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (player) DO UPDATE SET "
        "kinds = excluded.kinds, language = excluded.language, quiet_from = excluded.quiet_from, "
        "quiet_until = excluded.quiet_until, utc_offset = excluded.utc_offset, next_offset = excluded.next_offset, "
        "next_offset_from = excluded.next_offset_from",
        {player, settings.kinds, language_number(settings.language), settings.quiet_from, settings.quiet_until,
         settings.clock ? Value(settings.clock->utc_offset) : null, change ? Value(change->second) : null,
         change ? Value(change->first) : null});
}

bool note_announced(Transaction& transaction, PlayerId player, Instant from, Instant to) {
    return transaction.execute("UPDATE push_settings SET announced = $3 WHERE player = $1 AND announced = $2",
                               {player, from, to}) > 0;
}

std::int64_t add_device(Transaction& transaction, const PushDevice& device) {
    for (const PushDevice& known : devices_where(transaction, "endpoint = $1", device.endpoint)) {
        if (known.player != device.player) {
            remove_device(transaction, known.player, known.id);
        }
    }
    return transaction
        .one<std::int64_t>(
            "INSERT INTO push_devices (player, endpoint, public_key, auth_secret, label, site, login, added) "
            "VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (endpoint) DO UPDATE SET player = excluded.player, "
            "public_key = excluded.public_key, auth_secret = excluded.auth_secret, label = excluded.label, "
            "site = excluded.site, login = excluded.login RETURNING id",
            {device.player, device.endpoint, Blob{device.public_key}, Blob{device.auth_secret}, device.label,
             device.site, Blob{device.login}, device.added})
        .value();
}

std::vector<PushDevice> devices_of(Transaction& transaction, PlayerId player) {
    return devices_where(transaction, "player = $1", player);
}

std::optional<PushDevice> find_device(Transaction& transaction, std::int64_t id) {
    std::vector<PushDevice> found = devices_where(transaction, "id = $1", id);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

void note_failures(Transaction& transaction, std::int64_t device, int failures, Instant resumes) {
    transaction.execute("UPDATE push_devices SET failures = $2, resumes = $3 WHERE id = $1",
                        {device, failures, resumes});
}

bool remove_device(Transaction& transaction, PlayerId player, std::int64_t id) {
    transaction.execute("DELETE FROM push_messages WHERE player = $1 AND device = $2", {player, id});
    return transaction.execute("DELETE FROM push_devices WHERE player = $1 AND id = $2", {player, id}) > 0;
}

void erase_all_of(Transaction& transaction, PlayerId player) {
    transaction.execute("DELETE FROM push_messages WHERE player = $1", {player});
    transaction.execute("DELETE FROM push_devices WHERE player = $1", {player});
    transaction.execute("DELETE FROM push_settings WHERE player = $1", {player});
}

std::vector<Listener> listeners_to(Transaction& transaction, std::uint32_t kinds) {
    return listeners_where(transaction, "(s.kinds & $1) <> 0", {{kinds}, 1});
}

std::vector<Listener> listeners_among(Transaction& transaction, std::span<const PlayerId> players) {
    return listeners_where(transaction, "s.player = $1", each_of(players));
}

void queue(Transaction& transaction, std::span<const PushMessage> messages) {
    Batch rows;
    for (const PushMessage& one : messages) {
        rows.add({one.device, one.player, one.topic, one.subject, one.detail, one.due, one.expires});
    }
    transaction.execute("INSERT INTO push_messages (device, player, topic, subject, detail, due, expires) "
                        "VALUES ($1, $2, $3, $4, $5, $6, $7)",
                        rows);
}

std::vector<PushMessage> due(Transaction& transaction, Instant now, std::size_t limit) {
    std::vector<PushMessage> found;
    transaction.query("SELECT id, device, player, topic, subject, detail, due, expires FROM push_messages WHERE id IN "
                      "(SELECT min(m.id) FROM push_messages m LEFT JOIN push_devices d ON d.id = m.device "
                      "WHERE m.due <= $1 AND coalesce(d.resumes, 0) <= $1 GROUP BY m.device) ORDER BY id LIMIT $2",
                      {now, limit}, [&found](const Row& row) {
                          PushMessage& one = found.emplace_back();
                          row.into(one.id, one.device, one.player, one.topic, one.subject, one.detail, one.due,
                                   one.expires);
                      });
    return found;
}

std::vector<std::int64_t> take(Transaction& transaction, std::span<const std::int64_t> ids) {
    std::vector<std::int64_t> taken;
    transaction.query_each("DELETE FROM push_messages WHERE id = $1 RETURNING id", each_of(ids),
                           [&taken](const Row& row) { taken.push_back(row.integer(0)); });
    return taken;
}

void put_off(Transaction& transaction, std::span<const std::pair<std::int64_t, Instant>> ids_and_times) {
    Batch rows;
    for (const auto& [id, time] : ids_and_times) {
        rows.add({id, time});
    }
    transaction.execute("UPDATE push_messages SET due = $2 WHERE id = $1", rows);
}

void bring_forward(Transaction& transaction, PlayerId player, Instant now) {
    transaction.execute("UPDATE push_messages SET due = $2 WHERE player = $1 AND due > $2", {player, now});
}

void erase_expired(Transaction& transaction, Instant now) {
    transaction.execute("DELETE FROM push_messages WHERE expires <= $1", {now});
}

std::vector<WalkId> walks_scored_at(Transaction& transaction, PlayerId player, Instant tick) {
    return transaction.column<WalkId>("SELECT id FROM walks WHERE player = $1 AND scored_at = $2 AND status = 1",
                                      {player, tick});
}

bool any_listed_for_review(Transaction& transaction, Instant from, Instant until) {
    return transaction
        .one<int>("SELECT 1 FROM reviews WHERE accepted = 0 AND listed >= $1 AND listed < $2 LIMIT 1", {from, until})
        .has_value();
}

} // namespace comarca::store::push
