#!/usr/bin/env bash
# Usage, from the checkout: tests/faults/freeze_world.sh BUILD_FOLDER [NAME]
#
# Plays a small world and keeps its backup in tests/data/worlds, where every later release must be able to open it.
# It has teams, a closed season and a snapshot; scored walks, a voided one and a held one; a closed live walk and an
# upload that are pending; a live walk under way; a device for push messages, and a link to intervals.icu with its
# sealing key. upgrade_test.cpp expects each player's walks as they are made here.
# Run it once for each release that changes the database's format. NAME is the program's version unless it is given.
source "$(dirname "$0")/../package/common.sh" "$(realpath "$1")"

comarca=$build/bin/comarca
archive=$checkout/tests/data/worlds/${2:-$("$comarca" --version | cut -d ' ' -f 2)}.tar.gz
[[ ! -e $archive ]] || fail "$archive exists, and a frozen world never changes"
world=(--data world --clock-file clock)
hours=0
echo 0 >clock
now() { echo $(($(date +%s) + hours * 3600)); }
token_from() { "$comarca" admin "$@" "${world[@]}" --json | grep -oP '"token":"\K[^"]+'; }
ask() { curl --silent --show-error --fail --noproxy '*' --oauth2-bearer "$1" "$address/api/v1/$2" "${@:3}"; }

# walk TOKEN LONGITUDE STOP: three kilometres due north, ending now.
walk() {
    awk -v now="$(now)" -v lng="$2" -v stop="$3" 'BEGIN {
        for (step = 0; step < 50; step++) {
            fixes = fixes sprintf(",{\"t\":%.0f,\"lat\":%.5f,\"lng\":%s}", now - 40 * (50 - step), 40.4 + step * 0.00054, lng)
        }
        print "{\"fixes\":[" substr(fixes, 2) "],\"stop\":" stop "}"
    }' | ask "$1" fixes --json @- >/dev/null
}

# upload TOKEN LONGITUDE [SEED]: the same as a file. With a seed it wavers by a few metres, as a recording does.
upload() {
    awk -v now="$(now)" -v lng="$2" -v seed="${3:-0}" 'BEGIN {
        srand(seed)
        print "time,latitude,longitude"
        for (step = 0; step < 50; step++) {
            printf "%.0f,%.5f,%.6f\n", now - 40 * (50 - step), 40.4 + step * 0.00054, lng + (seed ? rand() / 10000 : 0)
        }
    }' | ask "$1" 'uploads?name=walk.csv' --header 'Content-Type: text/csv' --data-binary @-
}

await_scoring() {
    echo $(((hours += 9) * 3600)) >clock.new
    mv clock.new clock
    until "$comarca" admin clock "${world[@]}" --json | grep '"gap_hours":0' >/dev/null; do sleep 0.2; done
}

ana=$(token_from add-player Ana)
bruno=$(token_from add-player Bruno)
lucja=$(token_from add-player Łucja)
carla=$(token_from add-player Carla)
dario=$(token_from add-player Dario)
eva=$(token_from add-player Eva)
# Nothing answers there, so messages stay queued and the link keeps trying.
nowhere=http://127.0.0.1:1
start_server "$comarca" serve "${world[@]}" --grace 0 --log-level error --no-push --push-origin $nowhere --intervals-url $nowhere

"$comarca" admin rules companions=true "${world[@]}" >/dev/null
"$comarca" admin teams Otters --add Carla --add Ana "${world[@]}"
upload "$carla" -3.6 1 >/dev/null
walk "$eva" -3.6 true
await_scoring
"$comarca" admin season --ends now "${world[@]}"
# Over a week, so that the server takes a snapshot.
for _ in {1..22}; do await_scoring; done

# The keys of the example in RFC 8291.
keys='{"p256dh":"BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4","auth":"BTBZMqHH6r4Tts7J_aSIgg"}'
ask "$ana" me/push --json "{\"endpoint\":\"$nowhere/ana\",\"keys\":$keys,\"label\":\"Pocket\"}" >/dev/null
ask "$ana" me/push --request PATCH --json '{"kinds":{"scores":true},"language":"es"}' >/dev/null
ask "$ana" me/sync --request PUT --json '{"service":"intervals","key":"madeupkey"}' >/dev/null

for longitude in -3.7 -3.7 -3.69; do
    walk "$ana" "$longitude" true
    walk "$bruno" -3.692 true
    await_scoring
done
first_of_bruno=$(ask "$bruno" walks | grep -oP '"id":\K[0-9]+' | sed -n 1p)
"$comarca" admin void "$first_of_bruno" "${world[@]}"
upload "$dario" -3.6 1 >/dev/null
expect '"status":"held"' ask "$dario" walks
walk "$bruno" -3.7 true
walk "$ana" -3.71 false
link=$(token_from reset-password Łucja)
uploaded=$(upload "$lucja" -3.68)
ask "$lucja" password-resets --json "{\"token\":\"$link\",\"password\":\"long enough\"}" >/dev/null

mkdir frozen
"$comarca" admin backup frozen/backup "${world[@]}"
cp world/sealing.key frozen/
cat >frozen/seen.json <<END
{
  "now": $(now),
  "token": "$ana",
  "voided_token": "$bruno",
  "held_token": "$dario",
  "sync_authorization": "Basic $(printf API_KEY:madeupkey | base64)",
  "uploaded": $uploaded,
  "leaderboard": $(ask "$ana" leaderboard),
  "walks": $(ask "$ana" walks),
  "answers": {
    "/me/push": $(ask "$ana" me/push | sed -E 's/"available":true,|,"failures":[0-9]+//g'),
    "/teams": $(ask "$ana" teams),
    "/seasons": $(ask "$ana" seasons),
    "/seasons/1/map": $(ask "$ana" seasons/1/map)
  }
}
END
tar -czf "$archive" --owner 0 --group 0 -C frozen .
echo "Froze $archive"
