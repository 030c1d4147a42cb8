<?xml version="1.0" encoding="UTF-8"?>
<!-- What HIP, CUDA and OpenMP add to C++. One file often serves all three, so they share a definition. -->
<language name="GPU C++" section="Sources" version="1" kateversion="5.79" extensions="*.hip;*.cu;*.cuh" license="Apache-2.0">
  <highlighting>
    <list name="qualifiers">
      <item>__global__</item>
      <item>__device__</item>
      <item>__host__</item>
      <item>__shared__</item>
      <item>__constant__</item>
      <item>__managed__</item>
      <item>__restrict__</item>
      <item>__forceinline__</item>
      <item>__noinline__</item>
      <item>__launch_bounds__</item>
      <item>__grid_constant__</item>
    </list>
    <list name="builtins">
      <item>threadIdx</item>
      <item>blockIdx</item>
      <item>blockDim</item>
      <item>gridDim</item>
      <item>warpSize</item>
      <item>__syncthreads</item>
      <item>__syncwarp</item>
      <item>__threadfence</item>
      <item>__threadfence_block</item>
      <item>__threadfence_system</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Qualifier" context="Directive" String="#\s*pragma\s+omp\b" firstNonSpace="true"/>
        <keyword attribute="Qualifier" String="qualifiers"/>
        <keyword attribute="Builtin" String="builtins"/>
        <RegExpr attribute="Type" String="\b(dim3|__half2?|(u?(char|short|int|long)|float|double)[1-4]|(hip|cuda)[A-Z]\w*_t)\b"/>
        <RegExpr attribute="Runtime" String="\b((hip|cuda|atomic)[A-Z]|omp_|__shfl|__ballot)\w*"/>
        <RegExpr attribute="Qualifier" String="&lt;&lt;&lt;|&gt;&gt;&gt;(?=\s*\()"/>
        <IncludeRules context="##C++"/>
      </context>
      <context name="Directive" attribute="Normal" lineEndContext="#pop">
        <LineContinue attribute="Normal" context="#stay"/>
        <RegExpr attribute="Comment" String="//.*"/>
        <RangeDetect attribute="Normal" char="(" char1=")"/>
        <DetectIdentifier attribute="Runtime"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Qualifier" defStyleNum="dsKeyword"/>
      <itemData name="Builtin" defStyleNum="dsVariable"/>
      <itemData name="Type" defStyleNum="dsDataType"/>
      <itemData name="Runtime" defStyleNum="dsFunction"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
</language>
