@tool
class_name WealdShading
## What all of Weald's materials share: the wind, the camera, and the daylight if one is shown.
##
## What changes in each frame is in one small texture, so a project needs no global shader uniforms.

const _SHADER_FOLDER := "res://addons/weald/shaders/"
const _FRAME_TEXELS := 4

## How far the camera is inside a wood, from 0 to 1.
static var depth_in_wood := 0.0
## The environment's, as a factor.
static var exposure := 1.0

static var _materials: Dictionary[int, WeakRef]
static var _shaders: Dictionary[String, Shader]
static var _maps: Dictionary[String, ImageTexture]
static var _daylight: Dictionary
static var _last_frame := -1


## A material for one of the files in the shaders folder. [method adopt] it before it is drawn.
static func new_material(shader_name: String) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.resource_name = shader_name
	material.shader = _shader_file(shader_name)
	return material


static func set_uniforms(material: ShaderMaterial, uniforms: Dictionary) -> void:
	for uniform: String in uniforms:
		material.set_shader_parameter(uniform, uniforms[uniform])


static func set_mesh_uniform(mesh: Mesh, uniform: StringName, value: Variant) -> void:
	for surface: int in mesh.get_surface_count():
		var material := mesh.surface_get_material(surface) as ShaderMaterial
		if material:
			material.set_shader_parameter(uniform, value)


## Keeps a material from [method new_material] in step with the wind and the daylight.
static func adopt(material: ShaderMaterial) -> void:
	if not _materials.has(material.get_instance_id()):
		_materials[material.get_instance_id()] = weakref(material)
		material.shader = _shader_for_daylight(material.resource_name)
		set_uniforms(material, _shared_maps())
		set_uniforms(material, _daylight)


## Adopts each of its materials that is still Weald's.
static func adopt_mesh(mesh: Mesh) -> void:
	for surface: int in mesh.get_surface_count():
		var material := mesh.surface_get_material(surface) as ShaderMaterial
		if material and ResourceLoader.exists(_shader_path(material.resource_name)):
			adopt(material)


static func set_maps(wind_map: Image, noise_map: Image) -> void:
	_shared_maps().wind_map.set_image(wind_map)
	_shared_maps().noise_map.set_image(noise_map)


## Lights every material by these uniforms of daylight.gdshaderinc, or with none by the game's own
## ambient light and fog.
static func set_daylight(uniforms: Dictionary) -> void:
	var is_switched := uniforms.is_empty() != _daylight.is_empty()
	_daylight = uniforms
	for id: int in _materials.keys():
		var material: ShaderMaterial = _materials[id].get_ref()
		if material == null:
			_materials.erase(id)
			continue
		if is_switched:
			material.shader = _shader_for_daylight(material.resource_name)
		set_uniforms(material, uniforms)


## The camera that draws a node, in the editor too; null if there is none.
static func camera_of(node: Node) -> Camera3D:
	if Engine.is_editor_hint() and node.is_part_of_edited_scene():
		# An exported game has no class of this name.
		return Engine.get_singleton(&"EditorInterface").get_editor_viewport_3d().get_camera_3d()
	return node.get_viewport().get_camera_3d()


## Moves the wind on, and tells the shaders. Only the first call in a frame does anything.
static func start_frame(seconds: float, camera: Camera3D) -> void:
	if _last_frame == Engine.get_process_frames():
		return
	_last_frame = Engine.get_process_frames()
	WealdWind.advance(seconds)
	var eye := camera.global_position if camera else Vector3.ZERO
	var travel := WealdWind.travel()
	var downwind := WealdWind.downwind()
	var texels := PackedColorArray([
		Color(eye.x, eye.y, eye.z, WealdWind.clock),
		Color(travel.x, travel.y, downwind.x, downwind.y),
		Color(WealdWind.speed, WealdWind.gust, WealdWind.strength),
		Color(depth_in_wood, exposure, 0.0),
	])
	var bytes := texels.to_byte_array()
	var image := Image.create_from_data(_FRAME_TEXELS, 1, false, Image.FORMAT_RGBAF, bytes)
	_shared_maps().frame_map.update(image)


static func _shared_maps() -> Dictionary[String, ImageTexture]:
	if _maps.is_empty():
		var frame := Image.create_empty(_FRAME_TEXELS, 1, false, Image.FORMAT_RGBAF)
		# Until a wood brings its tables there is no noise, and the wind has only its broad surges.
		var plain := Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
		plain.fill(Color(0.5, 0.5, 0.5))
		_maps["frame_map"] = ImageTexture.create_from_image(frame)
		_maps["wind_map"] = ImageTexture.create_from_image(plain)
		_maps["noise_map"] = ImageTexture.create_from_image(plain)
	return _maps


static func _shader_path(shader_name: String) -> String:
	return _SHADER_FOLDER + shader_name + ".gdshader"


static func _shader_file(shader_name: String) -> Shader:
	return load(_shader_path(shader_name))


## A shader that sets its own haze cannot take a game's fog, so each is compiled in two ways.
static func _shader_for_daylight(shader_name: String) -> Shader:
	if _daylight.is_empty():
		return _shader_file(shader_name)
	if not _shaders.has(shader_name):
		_shaders[shader_name] = Shader.new()
		_shaders[shader_name].code = "#define WEALD_DAYLIGHT\n" + _shader_file(shader_name).code
	return _shaders[shader_name]
