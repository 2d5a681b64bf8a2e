#pragma once

#include "formats/borders/terrain_file.hpp"
#include "json/document/lists.hpp"

/// The parts of `terrain_from_tiled`. Those that are given fields report their faults through them.
namespace comarca::formats::tiled {

using json::items_if_any;

/// The top four bits of a tile's number say how it is flipped and turned.
inline constexpr std::uint32_t number_bits = 0x0fffffff;

/// A map or a tileset in Tiled's JSON, or one in its XML turned into that, as far as terrain needs it.
[[nodiscard]] Result<json::value> parse_document(std::string_view bytes);

/// The numbers of the tiles that `holder` has, without their flips. It is `layer` itself, or one of its chunks. Empty
/// after a fault.
[[nodiscard]] std::vector<std::uint32_t> read_tiles(const JsonField& layer, const JsonField& holder, std::size_t count);

/// Terrain letters by tile number.
using Letters = std::map<std::uint32_t, char>;

[[nodiscard]] Letters letters_in_tilesets(const JsonField& map, const ReadNamedFile& read_named);

} // namespace comarca::formats::tiled
