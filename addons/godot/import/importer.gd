@tool
class_name WealdImporter
extends GLTFDocumentExtension
## Turns a GLB that Weald wrote into a [WealdWood] or a [WealdPlant]. Other files are left alone.
##
## Godot reads only the file's meshes and cameras. The rest is built here, from the extras.

const _GLB_KEY := &"weald_glb"


func _import_preflight(state: GLTFState, _extensions: PackedStringArray) -> Error:
	if not WealdGlb.is_from_weald(state.json):
		return ERR_SKIP
	var glb := WealdGlb.new(state)
	if glb.wood.is_empty() and WealdPlantImport.find_node(glb).is_empty():
		return ERR_SKIP
	state.set_additional_data(_GLB_KEY, glb)
	state.json = _meshes_and_cameras(glb)
	return OK


func _import_post(state: GLTFState, root: Node) -> Error:
	var glb: WealdGlb = state.get_additional_data(_GLB_KEY)
	glb.meshes = state.get_meshes()
	if glb.wood.is_empty():
		WealdPlantImport.build(glb, root)
	else:
		_build_wood(glb, root)
	return OK


static func _build_wood(glb: WealdGlb, root: Node) -> void:
	var data := WealdWoodData.new()
	var wind: Dictionary = glb.wood.wind
	data.wind_map = glb.table_image(wind, Image.FORMAT_RG8)
	data.noise_map = glb.table_image(glb.wood.noise, Image.FORMAT_RGBA8)
	data.daylight = WealdDaylightImport.build(glb)
	data.ground = WealdGroundImport.build(glb, root)
	_add_plants(data, glb)
	root.set_script(WealdWood)
	var wood := root as WealdWood
	wood.process_priority = WealdWood.AFTER_CAMERAS
	wood.data = data
	wood.wind_speed = wind.speed
	wood.wind_direction = wind.direction
	wood.wind_gust = wind.gust
	wood.wind_strength = wind.strength


static func _add_plants(data: WealdWoodData, glb: WealdGlb) -> void:
	var trees: Array[WealdScatterData] = []
	for layer: Dictionary in glb.wood.get("layers", []):
		for variant: Dictionary in layer.variants:
			if variant.instances.count > 0:
				data.scatters.append(WealdScatterImport.build(glb, layer, variant))
				if WealdPlantMeshes.is_impostor(glb, variant.meshes[-1]):
					trees.append(data.scatters[-1])
	for layer: Dictionary in glb.wood.get("litter", []):
		for variant: Dictionary in layer.variants:
			var litter := WealdScatterImport.build_litter(glb, layer, variant)
			if litter.densities:
				data.litter.append(litter)
	var ground: Dictionary = WealdGlb.extras_of(glb.root_node("ground")).get("ground", {})
	if ground.get("backdrop", {}).has("woods"):
		var land := data.ground.surroundings["backdrop"]
		var woods := glb.image(ground.backdrop.woods)
		data.backdrop_trees = WealdBackdropTrees.build(trees, land, woods, data.ground.region)


## The file's JSON with no pictures, and with no nodes but the views.
static func _meshes_and_cameras(glb: WealdGlb) -> Dictionary:
	var json := glb.json.duplicate()
	for key: String in ["images", "textures", "samplers", "extensions"]:
		json.erase(key)
	json.materials = glb.json.get("materials", []).duplicate()
	json.materials.fill({})
	var views: Array[Dictionary] = []
	for node: Dictionary in glb.children_of("views"):
		views.append(node)
	var group := {"name": "views" if views else "levels"}
	if views:
		group.children = range(1, views.size() + 1)
	json.nodes = [group] + views
	json.scenes = [{"nodes": [0]}]
	return json
