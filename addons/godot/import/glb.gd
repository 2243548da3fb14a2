@tool
class_name WealdGlb
extends RefCounted
## Reads the parts of a GLB that Godot's importer passes over. Weald's docs/gltf has the format.

const _JSON_LENGTH_AT := 12
const _JSON_AT := 20
const _COMPONENT_BYTES := {5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4}
const _COMPONENT_COUNTS := {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}

var json: Dictionary
## The scene's [code]extras.weald[/code]; empty unless the file is a wood.
var wood: Dictionary
## What Godot made of the file's meshes.
var meshes: Array[GLTFMesh]

var _binary: PackedByteArray
var _textures: Dictionary[int, ImageTexture]


static func is_from_weald(file_json: Dictionary) -> bool:
	return str(file_json.get("asset", {}).get("generator")).begins_with("Weald ")


## A file's JSON, or nothing if it cannot be read.
static func read_json(path: String) -> Dictionary:
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null or file.get_length() < _JSON_AT:
		return {}
	file.seek(_JSON_LENGTH_AT)
	var length := mini(file.get_32(), file.get_length())
	file.seek(_JSON_AT)
	var parsed: Variant = JSON.parse_string(file.get_buffer(length).get_string_from_utf8())
	return parsed if parsed is Dictionary else {}


## Of a scene, node, mesh or material.
static func extras_of(part: Dictionary) -> Dictionary:
	return part.get("extras", {}).get("weald", {})


static func vector3(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])


## Three numbers, and a fourth.
static func vector4(numbers: Array, w: float) -> Vector4:
	return Vector4(numbers[0], numbers[1], numbers[2], w)


static func vector2(numbers: Array) -> Vector2:
	return Vector2(numbers[0], numbers[1])


static func transform_of(node: Dictionary) -> Transform3D:
	var turn: Array = node.get("rotation", [0, 0, 0, 1])
	var basis := Basis(Quaternion(turn[0], turn[1], turn[2], turn[3]).normalized())
	basis = basis.scaled_local(vector3(node.get("scale", [1, 1, 1])))
	return Transform3D(basis, vector3(node.get("translation", [0, 0, 0])))


func _init(state: GLTFState) -> void:
	json = state.json
	wood = extras_of(json.scenes[0])
	_binary = state.glb_data


## The node of this name at the scene's root, or nothing.
func root_node(node_name: String) -> Dictionary:
	for index: int in json.scenes[0].get("nodes", []):
		if json.nodes[index].get("name") == node_name:
			return json.nodes[index]
	return {}


func children_of(node_name: String) -> Array[Dictionary]:
	var children: Array[Dictionary] = []
	for index: int in root_node(node_name).get("children", []):
		children.append(json.nodes[index])
	return children


## The bytes of a tightly packed accessor.
func accessor_bytes(index: int) -> PackedByteArray:
	var accessor: Dictionary = json.accessors[index]
	var size: int = _COMPONENT_BYTES[int(accessor.componentType)] * _COMPONENT_COUNTS[accessor.type]
	var start: int = accessor.get("byteOffset", 0)
	return _view_bytes(accessor.bufferView).slice(start, start + size * int(accessor.count))


## A square picture from extras that have a [code]table[/code] and a [code]size[/code].
func table_image(extras: Dictionary, format: Image.Format) -> Image:
	var bytes := accessor_bytes(extras.table)
	var picture := Image.create_from_data(extras.size, extras.size, false, format, bytes)
	picture.generate_mipmaps()
	return picture


## A texture's picture, with mips.
func image(texture_index: int) -> Image:
	var source: Dictionary = json.images[int(json.textures[texture_index].source)]
	var picture := Image.new()
	if source.mimeType == "image/jpeg":
		picture.load_jpg_from_buffer(_view_bytes(source.bufferView))
	else:
		picture.load_png_from_buffer(_view_bytes(source.bufferView))
	picture.convert(Image.FORMAT_RGBA8)
	picture.generate_mipmaps()
	return picture


## Each is made once, however many materials use it. One that is cut out has a [param cutoff].
func texture(index: int, cutoff := 0.0) -> ImageTexture:
	if not _textures.has(index):
		var picture := image(index)
		if cutoff > 0.0:
			WealdCutoutMips.keep_coverage(picture, cutoff)
		_textures[index] = ImageTexture.create_from_image(picture)
	return _textures[index]


## The stock material of one of a mesh's primitives.
func material_of(mesh_index: int, primitive: int) -> Dictionary:
	return json.materials[int(json.meshes[mesh_index].primitives[primitive].material)]


func _view_bytes(index: int) -> PackedByteArray:
	var view: Dictionary = json.bufferViews[index]
	var start: int = view.get("byteOffset", 0)
	return _binary.slice(start, start + int(view.byteLength))
