extends SceneTree
## Saves pictures of an imported GLB, and prints what each took to draw.
##   godot --script picture.gd -- res://wood.glb CAMERA=OUT.png...

## The camera's plants are chosen in one frame, and the sky's light is ready in the next.
const _FRAMES := 2


func _initialize() -> void:
	_take_pictures.call_deferred()


func _take_pictures() -> void:
	var arguments := OS.get_cmdline_user_args()
	var scene: PackedScene = load(arguments[0])
	for job: String in arguments.slice(1):
		var wood := scene.instantiate()
		root.add_child(wood)
		var camera: Camera3D = wood.get_node("views/" + job.get_slice("=", 0))
		camera.make_current()
		for frame: int in _FRAMES:
			await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png(job.get_slice("=", 1))
		var cost := {
			"nodes": get_node_count(),
			"drawCalls": Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME),
			"triangles": Performance.get_monitor(Performance.RENDER_TOTAL_PRIMITIVES_IN_FRAME),
		}
		print("FOUND ", JSON.stringify(cost))
		wood.free()
	quit()
