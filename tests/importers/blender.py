"""Imports each GLB named after "--" and prints what it holds. X.png is drawn from a "start" camera."""
import json
import sys

import bmesh
import bpy

PICTURE_SIZE = (240, 144)
SAMPLES = 16
SKY_LIGHT = (0.25, 0.35, 0.55, 1.0)


def uv_span(layer):
    values = [corner.uv.x for corner in layer.data]
    return max(values) - min(values)


def is_textured(material):
    return any(node.type == "TEX_IMAGE" and node.image for node in material.node_tree.nodes)


def describe(thing):
    mesh = thing.data
    solid = bmesh.new()
    solid.from_mesh(mesh)
    return {
        "triangles": len(mesh.polygons),
        "volume": solid.calc_volume(signed=True),
        "textured": {material.name: is_textured(material) for material in mesh.materials if material},
        "uvSpans": [uv_span(layer) for layer in mesh.uv_layers],
    }


def draw(camera, path):
    """The file has a sun, but glTF has no sky, so a plain one is added."""
    scene = bpy.context.scene
    scene.camera = camera
    scene.world = bpy.data.worlds.new("sky")
    scene.world.node_tree.nodes["Background"].inputs["Color"].default_value = SKY_LIGHT
    scene.render.engine = "CYCLES"
    scene.cycles.samples = SAMPLES
    scene.cycles.use_denoising = False
    scene.cycles.transparent_max_bounces = 64
    scene.render.resolution_x, scene.render.resolution_y = PICTURE_SIZE
    scene.render.filepath = path
    bpy.ops.render.render(write_still=True)


for path in sys.argv[sys.argv.index("--") + 1 :]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=path)
    things = [thing for thing in bpy.context.scene.objects if thing.type == "MESH"]
    meshes = {thing.data: thing for thing in things}
    described = {mesh: describe(thing) for mesh, thing in meshes.items()}
    print("FOUND", json.dumps({thing.name: described[thing.data] for thing in things}), flush=True)
    if "start" in bpy.data.objects:
        draw(bpy.data.objects["start"], path.removesuffix(".glb") + ".png")
