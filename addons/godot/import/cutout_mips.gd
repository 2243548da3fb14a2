@tool
class_name WealdCutoutMips
## Scales the alpha in a picture's mips so that each covers as much as the picture does. In plain
## mips, far leaves swell into blobs or fade away, depending on the cutoff.

const _LEVELS := 256
const _CHANNELS := 4


## [param picture] is RGBA8, with mips. [param cutoff] is from 0 to 1.
static func keep_coverage(picture: Image, cutoff: float) -> void:
	var bytes := picture.get_data()
	var starts := PackedInt32Array()
	for mip: int in picture.get_mipmap_count() + 1:
		starts.append(picture.get_mipmap_offset(mip))
	starts.append(bytes.size())
	var least := clampi(roundi(cutoff * (_LEVELS - 1)), 1, _LEVELS - 1)
	var coverage := _shares_at_least(bytes, starts[0], starts[1])[least]
	for mip: int in range(1, starts.size() - 1):
		var shares := _shares_at_least(bytes, starts[mip], starts[mip + 1])
		var level := _LEVELS - 1
		while level > 1 and shares[level] < coverage:
			level -= 1
		var factor := float(least) / level
		for i: int in range(starts[mip] + _CHANNELS - 1, starts[mip + 1], _CHANNELS):
			bytes[i] = mini(ceili(bytes[i] * factor), _LEVELS - 1)
	picture.set_data(picture.get_width(), picture.get_height(), true, picture.get_format(), bytes)


## For each level of alpha, the share of these pixels that have at least that much.
static func _shares_at_least(bytes: PackedByteArray, start: int, end: int) -> PackedFloat64Array:
	var shares := PackedFloat64Array()
	shares.resize(_LEVELS)
	var one_pixel := float(_CHANNELS) / (end - start)
	for i: int in range(start + _CHANNELS - 1, end, _CHANNELS):
		shares[bytes[i]] += one_pixel
	for level: int in range(_LEVELS - 2, -1, -1):
		shares[level] += shares[level + 1]
	return shares
