@tool
class_name WealdBatch
extends MultiMeshInstance3D
## A MultiMesh that is refilled as the camera moves.

## Numbers to an instance: a transform, a colour and custom data. The colour is white, but without
## one the Compatibility renderer blackens a mesh's own.
const STRIDE := 20


static func instance_numbers(placement: Transform3D, custom: Color) -> PackedFloat32Array:
	var x := placement.basis.x
	var y := placement.basis.y
	var z := placement.basis.z
	var foot := placement.origin
	return PackedFloat32Array([
		x.x, y.x, z.x, foot.x,
		x.y, y.y, z.y, foot.y,
		x.z, y.z, z.z, foot.z,
		1.0, 1.0, 1.0, 1.0,
		custom.r, custom.g, custom.b, custom.a,
	])


static func transform_at(numbers: PackedFloat32Array, first: int) -> Transform3D:
	var columns: Array[Vector3] = []
	for i: int in range(first, first + 4):
		columns.append(Vector3(numbers[i], numbers[i + 4], numbers[i + 8]))
	return Transform3D(columns[0], columns[1], columns[2], columns[3])


static func count_in(numbers: PackedFloat32Array) -> int:
	@warning_ignore("integer_division")
	return numbers.size() / STRIDE


static func create(batch_name: String, mesh: Mesh, casts := false) -> WealdBatch:
	var batch := WealdBatch.new()
	batch.name = batch_name
	batch.cast_shadow = SHADOW_CASTING_SETTING_ON if casts else SHADOW_CASTING_SETTING_OFF
	batch.gi_mode = GI_MODE_DISABLED
	batch.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	batch.visible = false
	batch.multimesh = MultiMesh.new()
	batch.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	batch.multimesh.use_colors = true
	batch.multimesh.use_custom_data = true
	batch.multimesh.mesh = mesh
	WealdShading.adopt_mesh(mesh)
	return batch


## [param bounds] must hold every instance, wherever the wind moves it.
func fill(numbers: PackedFloat32Array, bounds: AABB) -> void:
	visible = not numbers.is_empty()
	if visible:
		multimesh.custom_aabb = bounds
		multimesh.instance_count = count_in(numbers)
		multimesh.buffer = numbers
