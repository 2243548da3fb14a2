extends SceneTree
## Prints whether a wood's backdrop shows alone, beside a lone tree, and beside another region.
##   godot --script regions.gd -- res://wood.glb res://tree.glb


func _initialize() -> void:
	_add_all.call_deferred()


func _add_all() -> void:
	var paths := OS.get_cmdline_user_args()
	var shown: Array[bool] = []
	var first: Node = null
	for path: String in [paths[0], paths[1], paths[0]]:
		root.add_child(load(path).instantiate())
		first = first if first else root.get_child(-1)
		await process_frame
		await process_frame
		shown.append(first.get_node("backdrop").visible)
	var trees := 0
	for batch: MultiMeshInstance3D in first.find_children("level_3*", "", true, false):
		if first.get_node("backdrop").is_ancestor_of(batch):
			trees += batch.multimesh.instance_count
	print("FOUND ", JSON.stringify({"shown": shown, "trees": trees}))
	quit()
