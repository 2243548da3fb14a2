@tool
class_name WealdWood
extends Node3D
## An imported wood. It draws its ground, water, grass and plants for the current camera.
##
## Its cameras and the ground's bodies are stored in the scene. The other nodes are made when it
## is ready.

## The process priority at which a game's cameras have already moved.
const AFTER_CAMERAS := 1000
## How many variants are refilled in a frame before any has to be.
const _EARLY_FILLS := 2
## The side of the tiles in which impostors are drawn, m. The backdrop's trees share one.
const _TILE_SIZE := 512.0
const _BACKDROP_TILE_SIZE := 1e7
## The woods in the scene tree that have ground.
const _REGIONS := &"weald_regions"

## Shows the scene's own sun, sky and haze. Turn it off to light the wood with the game's.
@export var show_sky := true:
	set(value):
		show_sky = value
		if is_node_ready():
			_update_daylight()
## Metres within which every blade of grass is drawn. The cost grows with its square.
@export_range(2.0, 30.0, 0.5, "suffix:m") var grass_detail := 8.5
## Metres to which blades are drawn, beyond which the ground stands in for them.
@export_range(0.0, 200.0, 1.0, "suffix:m") var grass_distance := 80.0
## Shows the coarse land that runs from the region's edge to the horizon, and its trees. It is hidden
## while the world has another region, which it would cover.
@export var show_backdrop := true

@export_group("Wind", "wind_")
## These four set [WealdWind] when the wood enters the tree, and whenever they change.
@export_range(0.0, 40.0, 0.1, "suffix:m/s") var wind_speed := 4.0:
	set(value):
		wind_speed = value
		_set_wind()
@export_range(-360.0, 360.0, 1.0, "degrees") var wind_direction := 0.0:
	set(value):
		wind_direction = value
		_set_wind()
@export_range(0.0, 1.0) var wind_gust := 0.7:
	set(value):
		wind_gust = value
		_set_wind()
@export_range(0.0, 4.0) var wind_strength := 1.0:
	set(value):
		wind_strength = value
		_set_wind()

@export_storage var data: WealdWoodData

## The sun and the sky; null while [member show_sky] is off, or while another wood's are shown.
var daylight: WealdDaylight

var _backdrop: Node3D
var _grass: WealdGrass
var _scatters: Array[WealdScatter]
var _litter: Array[WealdLitter]
var _shared_height := NAN


func _enter_tree() -> void:
	_set_wind()


func _ready() -> void:
	WealdShading.set_maps(data.wind_map, data.noise_map)
	_update_daylight()
	if data.ground:
		add_to_group(_REGIONS)
		_add_ground(data.ground)
	_add_scatters(self, data.scatters, _TILE_SIZE)
	_add_scatters(_backdrop, data.backdrop_trees, _BACKDROP_TILE_SIZE)
	for litter: WealdLitterData in data.litter:
		_litter.append(WealdLitter.new(litter, data.ground))
		_scatters.append(_litter[-1].scatter)
		add_child(_scatters[-1], true)
	add_child(WealdColliders.create(data.scatters), true)
	_yield_to_game_camera()


## Another wood may then show its sky.
func _exit_tree() -> void:
	if daylight:
		daylight.queue_free()
		daylight = null


func _process(delta: float) -> void:
	_update_daylight()
	_share_height()
	if _backdrop:
		_backdrop.visible = show_backdrop and not _has_neighbor()
	var camera := WealdShading.camera_of(self)
	if camera:
		var eye := to_local(camera.global_position)
		_fill_scatters(eye)
		if _grass:
			_grass.follow(camera, grass_detail, grass_distance)
		if daylight:
			daylight.adapt(_depth_in_wood(eye), delta)
	WealdShading.start_frame(delta, camera)


func _set_wind() -> void:
	if is_inside_tree():
		WealdWind.speed = wind_speed
		WealdWind.direction = wind_direction
		WealdWind.gust = wind_gust
		WealdWind.strength = wind_strength


## Where several woods stand side by side, only one shows its sun and sky.
func _update_daylight() -> void:
	if daylight and not show_sky:
		daylight.free()
		daylight = null
	elif show_sky and is_inside_tree() and not get_tree().has_group(WealdDaylight.GROUP):
		daylight = WealdDaylight.create(data.daylight)
		add_child(daylight)


## Props are shaded in the world's space, and must know how far their water has been raised.
func _share_height() -> void:
	if global_position.y == _shared_height:
		return
	_shared_height = global_position.y
	for scatter: WealdScatterData in data.scatters:
		for mesh: Mesh in scatter.meshes:
			WealdShading.set_mesh_uniform(mesh, &"wood_height", _shared_height)


func _has_neighbor() -> bool:
	for other: WealdWood in get_tree().get_nodes_in_group(_REGIONS):
		if other != self and other.is_visible_in_tree() and other.get_world_3d() == get_world_3d():
			return true
	return false


func _add_scatters(parent: Node, scatters: Array[WealdScatterData], tile_size: float) -> void:
	var corner := data.ground.region.position if data.ground else Vector2.ZERO
	for scatter: WealdScatterData in scatters:
		_scatters.append(WealdScatter.create(scatter, Rect2(corner, Vector2.ONE * tile_size)))
		parent.add_child(_scatters[-1], true)


func _add_ground(ground: WealdGroundData) -> void:
	ground.prepare_material()
	_backdrop = Node3D.new()
	_backdrop.name = "backdrop"
	add_child(_backdrop)
	for mesh: Mesh in ground.pieces:
		_add_mesh(self, "ground", mesh)
	for part: String in ground.surroundings:
		var parent: Node = _backdrop if part.begins_with("backdrop") else self
		var instance := _add_mesh(parent, part, ground.surroundings[part])
		instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	if ground.grass_material:
		_grass = WealdGrass.create(ground)
		add_child(_grass, true)


func _add_mesh(parent: Node, mesh_name: String, mesh: Mesh) -> MeshInstance3D:
	var instance := MeshInstance3D.new()
	instance.name = mesh_name
	instance.mesh = mesh
	WealdShading.adopt_mesh(mesh)
	parent.add_child(instance, true)
	return instance


## Variants go stale together, so a few are filled early in each frame to spread the work.
func _fill_scatters(eye: Vector3) -> void:
	var early_fills := _EARLY_FILLS
	for scatter: WealdScatter in _scatters:
		var staleness := scatter.staleness(eye)
		if staleness >= 1.0 or (staleness > 0.5 and early_fills > 0):
			scatter.fill(eye)
			early_fills -= 1


## From 0 to 1. It goes by the sky all around, and not by single trees, so it does not flicker.
func _depth_in_wood(eye: Vector3) -> float:
	const SPREAD := 12.0 # m
	const UNDER_CROWNS := 8.0 # m above the ground
	const ABOVE_CROWNS := 28.0
	const CLOSED_SKY := 0.3 # the share that is open deep in a wood
	var ground := data.ground
	var place := Vector2(eye.x, eye.z)
	if ground == null or not ground.region.has_point(place):
		return 0.0
	var open := 0.0
	for way: Vector2 in [Vector2(-1, -1), Vector2(1, -1), Vector2(-1, 1), Vector2(1, 1)]:
		open += 0.25 * ground.pixel_at(ground.open_sky, place + way * SPREAD).r
	var height := eye.y - ground.pixel_at(ground.heights, place).r
	return smoothstep(1.0, CLOSED_SKY, open) * smoothstep(ABOVE_CROWNS, UNDER_CROWNS, height)


## Godot makes the first camera in a scene current. A game's own must come before the views.
func _yield_to_game_camera() -> void:
	var current := get_viewport().get_camera_3d()
	if Engine.is_editor_hint() or current == null or not is_ancestor_of(current):
		return
	for camera: Camera3D in get_viewport().find_children("*", "Camera3D", true, false):
		if camera.get_viewport() == get_viewport() and camera.owner is not WealdWood:
			camera.make_current()
			return
