@tool
class_name WealdDaylight
extends Node3D
## A wood's sun, sky and haze, and Weald's tone curve. They light a game's own things too.

const GROUP := &"weald_daylight"
## Reinhard's curve then squeezes all light into 0 to 1, for the grading table to shape.
const REINHARD_WHITE := 16.0
const _SHADOW_DISTANCE := 500.0
const _SHADOW_SPLITS := Vector3(0.03, 0.09, 0.28)
## Stops by which the eye opens up deep in a wood, and the seconds that it takes.
const _WOOD_ADAPTATION := 1.75
const _ADAPTATION_TIME := 0.7
## Share of those stops that the dark has already used.
const _SPENT_AT_NIGHT := 0.5
## Godot's fog is as thick as Weald's haze at a few hundred metres with this share of its density.
const _FOG_SHARE := 0.45

var sun: DirectionalLight3D
var environment: Environment

var _data: WealdDaylightData
var _depth_in_wood := NAN
var _shown_as: Dictionary


static func create(data: WealdDaylightData) -> WealdDaylight:
	var daylight := WealdDaylight.new()
	daylight.name = "daylight"
	daylight._data = data
	daylight.sun = _new_sun(data.uniforms)
	daylight.environment = _new_environment(data)
	var world := WorldEnvironment.new()
	world.name = "sky"
	world.environment = daylight.environment
	daylight.add_child(daylight.sun)
	daylight.add_child(world)
	daylight.add_to_group(GROUP)
	return daylight


func _enter_tree() -> void:
	_shown_as = {}


func _ready() -> void:
	_share_sun()


func _exit_tree() -> void:
	WealdShading.set_daylight({})
	WealdShading.depth_in_wood = 0.0
	WealdShading.exposure = 1.0


## Opens the eye to the dim light of a wood. [param depth_in_wood] is from 0 to 1.
func adapt(depth_in_wood: float, seconds: float) -> void:
	var kept := exp(-seconds / _ADAPTATION_TIME)
	if is_nan(_depth_in_wood):
		_depth_in_wood = depth_in_wood
	_depth_in_wood = lerpf(depth_in_wood, _depth_in_wood, kept)
	var darkness: float = _data.uniforms.get("darkness", 0.0)
	var stops := _WOOD_ADAPTATION * (1.0 - _SPENT_AT_NIGHT * darkness) * _depth_in_wood
	environment.tonemap_exposure = _data.exposure * pow(2.0, stops)
	WealdShading.depth_in_wood = _depth_in_wood
	WealdShading.exposure = environment.tonemap_exposure
	_share_sun()


## Tells the materials where the sun and the mist are now, since a game may move the sun or the wood.
func _share_sun() -> void:
	var shown_as := {
		"sun_direction": sun.global_basis.z.normalized(),
		"sun_casts_shadows": sun.shadow_enabled,
		"mist_floor": _data.uniforms.get("mist_floor", 0.0) + global_position.y,
	}
	if shown_as != _shown_as:
		_shown_as = shown_as
		WealdShading.set_daylight(shown_as.merged(_data.uniforms))
		WealdShading.adopt(environment.sky.sky_material)


static func _new_sun(uniforms: Dictionary) -> DirectionalLight3D:
	var light := DirectionalLight3D.new()
	var sunlight: Vector3 = uniforms.sunlight
	light.name = "sun"
	light.quaternion = Quaternion(Vector3.BACK, uniforms.sun_direction)
	light.light_energy = maxf(sunlight[sunlight.max_axis_index()], 1e-6)
	light.light_color = _srgb_color(sunlight / light.light_energy)
	light.shadow_enabled = true
	light.directional_shadow_max_distance = _SHADOW_DISTANCE
	light.directional_shadow_split_1 = _SHADOW_SPLITS.x
	light.directional_shadow_split_2 = _SHADOW_SPLITS.y
	light.directional_shadow_split_3 = _SHADOW_SPLITS.z
	return light


static func _new_environment(data: WealdDaylightData) -> Environment:
	var made := Environment.new()
	made.background_mode = Environment.BG_SKY
	made.sky = Sky.new()
	made.sky.radiance_size = Sky.RADIANCE_SIZE_64
	made.sky.sky_material = WealdShading.new_material("sky")
	# Weald's materials have their own haze. This fog is for the game's.
	made.fog_enabled = true
	var mist_fog: Vector2 = data.uniforms.get("mist_fog", Vector2.ZERO)
	made.fog_density = _FOG_SHARE * (data.uniforms.haze_density + mist_fog.x)
	made.fog_light_color = _srgb_color(data.uniforms.haze_away)
	made.fog_sky_affect = 0.0
	# Without glow, the Compatibility renderer also cuts off all light above 1.
	made.glow_enabled = true
	made.glow_intensity = data.bloom
	made.glow_blend_mode = Environment.GLOW_BLEND_MODE_SCREEN
	made.ssao_enabled = RenderingServer.get_current_rendering_method() == "forward_plus"
	made.tonemap_mode = Environment.TONE_MAPPER_REINHARDT
	made.tonemap_white = REINHARD_WHITE
	made.tonemap_exposure = data.exposure
	var size := data.grading.size()
	var table := ImageTexture3D.new()
	table.create(data.grading[0].get_format(), size, size, size, false, data.grading)
	made.adjustment_enabled = true
	made.adjustment_color_correction = table
	return made


static func _srgb_color(linear: Vector3) -> Color:
	return Color(linear.x, linear.y, linear.z).linear_to_srgb()
