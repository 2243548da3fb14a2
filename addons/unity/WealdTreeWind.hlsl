// Sways a tree from `weald export` as Weald does. Name this file in a Shader Graph's Custom Function
// node, or include it in a shader. It has not been run in Unity.
// WealdTreeWindBody.hlsl explains the inputs, and Weald's docs/engines.md has the wiring.
#ifndef WEALD_TREE_WIND
#define WEALD_TREE_WIND

// Unity's importers mirror x.
#define WEALD_SWAP_AXES(v) ((v) * float3(-1.0, 1.0, 1.0))
#define WEALD_UNITS_PER_METRE 1.0

float3 WealdTreeOffset(float3 Position, float3 Downwind, float Speed, float2 Limb, float2 Leaf,
                       float2 PivotXY, float2 PivotZ, float Height, float Scale, float Seconds,
                       float Phase) {
#include "WealdTreeWindBody.hlsl"
}

// Unity's importers also store 1 - y.
float2 WealdFileUV(float2 UV) {
    return float2(UV.x, 1.0 - UV.y);
}

// Takes the mesh's UV2 to UV5 as they are. `Moved` is the vertex's new place, in object space.
void WealdTreeWind_float(float3 Position, float3 Downwind, float Speed, float2 UV2, float2 UV3,
                         float2 UV4, float2 UV5, float Height, float Scale, float Seconds,
                         float Phase, out float3 Moved) {
    Moved = Position + WealdTreeOffset(Position, Downwind, Speed, WealdFileUV(UV2),
                                       WealdFileUV(UV3), WealdFileUV(UV4), WealdFileUV(UV5), Height,
                                       Scale, Seconds, Phase);
}

#endif
