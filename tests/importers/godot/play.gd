extends SceneTree
## Treats a wood as a game would, and saves a picture after each change.
##   godot --script play.gd -- res://wood.glb

## The wood's nodes that each strip of pictures shows, by the start of their names.
const _SUBJECTS: Array[String] = ["grass", "daisies", "birches"]

var _wood: WealdWood


func _initialize() -> void:
	RenderingServer.render_loop_enabled = false
	_play.call_deferred()


func _play() -> void:
	_wood = load(OS.get_cmdline_user_args()[0]).instantiate()
	root.add_child(_wood)
	_wood.get_node(^"views/start").make_current()
	await _save("start")
	await _show_lamp()
	await _show_wind()
	_wood.show_sky = false
	await _save("no-sky")
	await _show_lamp("no-sky-lamp")
	quit()


func _show_lamp(picture_name := "lamp") -> void:
	var lamp := OmniLight3D.new()
	lamp.light_color = Color.RED
	lamp.light_energy = 8.0
	lamp.omni_range = 20.0
	root.get_camera_3d().add_child(lamp)
	await _save(picture_name)
	lamp.free()


## Each subject is shown alone: in no wind, in a wind, and on either side of the clock's wrap.
func _show_wind() -> void:
	_wood.show_backdrop = false # the shadows of clouds cross it
	for subject: String in _SUBJECTS:
		for node: Node in _wood.get_children():
			if node is WealdScatter or node is WealdGrass or node is MeshInstance3D:
				node.visible = node.name.begins_with(subject)
		for speed: int in [0, 10]:
			_wood.wind_speed = speed
			await _save("%s-%d-before" % [subject, speed])
			WealdWind.advance(0.7)
			await _save("%s-%d-after" % [subject, speed])
		WealdWind.clock = WealdWind.CLOCK_PERIOD
		await _save(subject + "-wrap-before")
		WealdWind.advance(0.0) # the same moment, at the start of the next period
		await _save(subject + "-wrap-after")
	_wood.show_backdrop = true
	for node: Node3D in _wood.get_children():
		node.visible = true


## No time passes but what the script adds.
func _save(picture_name: String) -> void:
	Engine.time_scale = 0.0
	await process_frame
	await process_frame
	RenderingServer.force_draw()
	root.get_texture().get_image().save_png(picture_name + ".png")
