extends SceneTree
## Drops a character onto a wood at x and z, walks it east, and prints where its feet went.
##   godot --script walk.gd -- res://wood.glb X Z SECONDS

const _SPEED := 2.0 # m/s
const _GRAVITY := 9.8
const _RADIUS := 0.3
const _HEIGHT := 1.7
const _DROPPED_FROM := 12.0


func _initialize() -> void:
	_walk.call_deferred()


func _walk() -> void:
	var arguments := OS.get_cmdline_user_args()
	root.add_child(load(arguments[0]).instantiate())
	var walker := _new_walker()
	walker.position = Vector3(float(arguments[1]), _DROPPED_FROM, float(arguments[2]))
	root.add_child(walker)
	var path := []
	var has_landed := false
	for step: int in int(arguments[3]) * Engine.physics_ticks_per_second:
		await physics_frame
		var falling := walker.velocity.y - _GRAVITY / Engine.physics_ticks_per_second
		walker.velocity = Vector3(_SPEED if has_landed else 0.0, falling, 0.0)
		walker.move_and_slide()
		has_landed = has_landed or walker.is_on_floor()
		if has_landed:
			path.append([walker.position.x, walker.position.y, walker.position.z])
		if walker.is_on_wall():
			break
	print("FOUND ", JSON.stringify({"path": path, "isStopped": walker.is_on_wall()}))
	quit()


func _new_walker() -> CharacterBody3D:
	var capsule := CapsuleShape3D.new()
	capsule.radius = _RADIUS
	capsule.height = _HEIGHT
	var shape := CollisionShape3D.new()
	shape.shape = capsule
	shape.position.y = 0.5 * _HEIGHT
	var walker := CharacterBody3D.new()
	walker.add_child(shape)
	return walker
