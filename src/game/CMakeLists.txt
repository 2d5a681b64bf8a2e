comarca_library(game
  PUBLIC
    comarca::delve
    comarca::formats_tiles
    comarca::plan
    comarca::store
  PRIVATE
    comarca::borders
    comarca::formats_calendar
    comarca::formats_calls
    comarca::formats_common
    comarca::json
    comarca::log
    comarca::formats_rules
    comarca::formats_tracks
    comarca::formats_zip
    comarca::globe_board
    PkgConfig::sodium
    Threads::Threads
)
# Push messages are worded from the web app's folders, so that a language is in one place.
include("${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
include("${PROJECT_SOURCE_DIR}/cmake/JsonArray.cmake")
file(GLOB languages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/src/languages/*/push.json")
comarca_json_array("${CMAKE_CURRENT_BINARY_DIR}/push_texts.json" ${languages})
comarca_embed(comarca_game push_texts "${CMAKE_CURRENT_BINARY_DIR}/push_texts.json")
