#include "game/accounts/accounts.hpp"
#include "game/accounts/secrets.hpp"
#include "game/erase.hpp"
#include "store/backup.hpp"
#include "store/helpers.hpp"
#include "store/migrations.hpp"
#include "store/tables/push.hpp"
#include "store/tables/sync.hpp"
#include "support/both_stores.hpp"

namespace comarca::store {
namespace {

/// Starts as release 0.2.0 left a world: Ana and Ben, and a token of Ana's.
class Format3 : public testing::OnBothStores {
protected:
    Format3() {
        const auto old = testing::connect(location);
        for (const Part part : parts) {
            const std::size_t version = part == Part::logins ? 1 : 2;
            old->write(part, [&](Transaction& transaction) {
                transaction.run_script(
                    "CREATE TABLE IF NOT EXISTS format_versions (part TEXT PRIMARY KEY, version BIGINT NOT NULL)");
                transaction.execute("INSERT INTO format_versions VALUES ($1, $2)", {name_of(part), version});
                for (const std::string_view script : migrations(part).first(version)) {
                    transaction.run_script(in_dialect(script, GetParam()));
                }
            });
        }
        old->write(Part::world, [](Transaction& transaction) {
            transaction.run_script("INSERT INTO players (name, colour, joined) VALUES ('Ana', 0, 0), ('Ben', 1, 0);"
                                   "INSERT INTO accounts (player, password_hash, organiser, suspended, guest) "
                                   "VALUES (1, '', 0, 0, 0), (2, '', 0, 0, 0)");
        });
        old->write(Part::logins, [](Transaction& transaction) {
            transaction.execute(
                "INSERT INTO player_credentials (hash, kind, player, label, created) VALUES ($1, 1, 1, 'old', 0)",
                {game::digest("token of Ana")});
        });
    }

    /// A row in each table of calls that belongs to a player.
    static void add_calls(Store& store, PlayerId player, const std::string& endpoint) {
        store.write(Part::world, [&](Transaction& transaction) {
            push::save_settings(transaction, player, {.kinds = 1});
            const std::int64_t device = push::add_device(transaction, {.player = player, .endpoint = endpoint});
            push::queue(transaction, std::array{PushMessage{.device = device, .player = player}});
            sync::save(transaction, {.player = player});
            sync::save_activity(transaction, player, {.id = "i1"});
            sync::add_seal(transaction, player, {"public"}, {"sealed"});
        });
    }

    static int calls_of(Store& store, PlayerId player) {
        const auto transaction = store.begin(Part::world, Access::read);
        int rows = 0;
        for (const std::string table :
             {"push_settings", "push_devices", "push_messages", "sync_links", "sync_activities", "sync_seals"}) {
            rows += transaction->one<int>("SELECT count(*) FROM " + table + " WHERE player = $1", {player}).value();
        }
        return rows;
    }

    Location location = new_location();
    const PlayerId ana{1};
    const PlayerId ben{2};
};
RUN_ON_BOTH_STORES(Format3);

TEST_P(Format3, KeepsAnyLanguageAndTheNumbersOfTheFirstTwo) {
    const auto store = open(location);
    store->write(Part::world, [this](Transaction& transaction) {
        for (const std::string language : {"en", "es", "pl", "pt-BR", "yue-Hant"}) {
            push::save_settings(transaction, ana, {.language = language});
            EXPECT_EQ(push::settings_of(transaction, ana).language, language);
        }
        for (const auto& [number, language] : {std::pair(0, "en"), {1, "es"}}) {
            transaction.execute("UPDATE push_settings SET language = $1", {number});
            EXPECT_EQ(push::settings_of(transaction, ana).language, language);
        }
    });
}

TEST_P(Format3, IsReachedFromFormat2ByAMigrationThatIsKilledAtEachStep) {
    for (const int commits : {0, 1}) {
        const auto store = testing::connect(location);
        testing::DyingStore dying(*store, commits);
        EXPECT_THROW(migrate(dying), testing::Killed);
        EXPECT_EQ(version_of(*store->begin(Part::world, Access::read), GetParam(), Part::world), 2U);
    }
    const auto store = open(location);
    game::Accounts accounts(*store, game::system_time);
    EXPECT_EQ(accounts.look_up(game::Accounts::Kind::api, "token of Ana").value().player, ana);
    EXPECT_EQ(calls_of(*store, ana), 0);
    add_calls(*store, ana, "https://push.example/ana");
    EXPECT_EQ(calls_of(*store, ana), 6);
}

TEST_P(Format3, ItsRowsAreBackedUpAndGoWithTheirPlayer) {
    const auto store = open(location);
    const auto game = game::Game::open(*store, game::system_time, {}).value();
    add_calls(*store, ana, "https://push.example/ana");
    add_calls(*store, ben, "https://push.example/ben");
    game::Accounts accounts(*store, game::system_time);
    ASSERT_TRUE(game::delete_player(*game, accounts, ana));

    const Location elsewhere = new_location(GetParam() == Dialect::sqlite ? Dialect::postgresql : Dialect::sqlite);
    ASSERT_TRUE(back_up(*store, scratch.path("backup")));
    ASSERT_TRUE(restore(scratch.path("backup"), elsewhere));
    const auto restored = open(elsewhere);
    EXPECT_EQ(calls_of(*restored, ana), 0);
    EXPECT_EQ(calls_of(*restored, ben), 6);
}

} // namespace
} // namespace comarca::store
