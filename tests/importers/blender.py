"""Imports each GLB named after "--", and prints what it holds."""
import json
import sys

import bmesh
import bpy
import numpy

numpy.bool = bool  # Debian 12's importer uses this name, which its NumPy has dropped


def uv_span(layer):
    values = [corner.uv.x for corner in layer.data]
    return max(values) - min(values)


def describe(thing):
    mesh = thing.data
    solid = bmesh.new()
    solid.from_mesh(mesh)
    return {
        "triangles": len(mesh.polygons),
        "volume": solid.calc_volume(signed=True),
        "materials": {material.name: material.blend_method for material in mesh.materials if material},
        "uvSpans": [uv_span(layer) for layer in mesh.uv_layers],
        "colliderRadius": thing["weald"]["collider"]["radius"] if "weald" in thing else None,
    }


for path in sys.argv[sys.argv.index("--") + 1 :]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=path)
    print("FOUND", json.dumps({thing.name: describe(thing) for thing in bpy.data.objects if thing.data}))
