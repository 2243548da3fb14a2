extends SceneTree
## Saves pictures of an imported GLB, and prints what each took to draw.
##   godot --script picture.gd -- res://wood.glb CAMERA=OUT.png...


func _initialize() -> void:
	# With no GPU a frame takes seconds, so only those that are saved are drawn.
	RenderingServer.render_loop_enabled = false
	_take_pictures.call_deferred()


func _take_pictures() -> void:
	var arguments := OS.get_cmdline_user_args()
	var scene: PackedScene = load(arguments[0])
	for job: String in arguments.slice(1):
		var wood := scene.instantiate()
		root.add_child(wood)
		var camera: Camera3D = wood.get_node("views/" + job.get_slice("=", 0))
		camera.make_current()
		await process_frame
		await process_frame
		RenderingServer.force_draw()
		root.get_texture().get_image().save_png(job.get_slice("=", 1))
		var cost := {
			"nodes": get_node_count(),
			"drawCalls": Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME),
			"triangles": Performance.get_monitor(Performance.RENDER_TOTAL_PRIMITIVES_IN_FRAME),
		}
		print("FOUND ", JSON.stringify(cost))
		wood.free()
	quit()
