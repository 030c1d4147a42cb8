<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ArgumentText</name>
    <message>
        <source>Runs the compiler itself, without the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The platform that this job compiles for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side&apos;s platform, so that host and device agree on types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The processor to generate code for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a feature of the processor on (+) or off (-).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes an object file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes LLVM bitcode; machine code is generated later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes precompiled headers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes assembly, which for an NVIDIA GPU is PTX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optimisation level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level of link-time optimisation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level of code generation in the link. The last one counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language standard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defines a macro.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder to search for headers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder to search for system headers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A header that is read before the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precompiled headers that are read before the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes debug information.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiles the device side of the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns on OpenMP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host&apos;s bitcode, which says which regions are offloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets device code call into other files, at the cost of a device link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device code to embed in the host object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device library, of which only what is used is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit ID, which ties a source&apos;s host and device code together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignores libraries that pragmas name, since they are for the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the files that were read, so that a change to one is noticed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An option for LLVM&apos;s optimiser or back end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries of the bundle, in the order of the inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device image to put into the package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes an argument on to the device linker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The linker that makes the host&apos;s binary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a symbol that nothing defines an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a shared object, which an AMD code object also is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder in which the program finds libraries when it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder to search for libraries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A library to link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls a warning, or passes arguments on to another tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last edit added it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last edit removed it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GraphPainter</name>
    <message>
        <source>Job graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 jobs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JobText</name>
    <message>
        <source>Prelude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codegen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assemble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>will run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the cache (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs if its inputs change (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host plugin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all archs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs inside %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted: its inputs are not built yet, so the real command may differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it ran: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 at its peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next build: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is up to date.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KernelText</name>
    <message>
        <source>%1 + stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupancy: %1 with blocks of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupancy: %1 with blocks of %2, limited by %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More problems: %1. &apos;fatline inspect --kernels&apos; prints them all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunSettings</name>
    <message>
        <source>A quote in the arguments is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write “%1” as NAME=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>the build was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it did not compile, so its jobs run without it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the old output of an earlier build, left in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its output does not pass the check for these settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; changed while the build ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build again, so that the output has the change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command has &apos;%1&apos; in place of &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command now has &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command no longer has &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tool &apos;%1&apos; changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tool is now &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the environment variable %1 changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the setting &apos;prelude&apos; changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project&apos;s folder moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; changed while the last build ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; was replaced by another file, which renames its OpenMP kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the files that it reads are not all known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has not been built yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the record of its last run is incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; was overwritten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended without an error, but did not write &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is defined here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is built for GPUs, but nothing that was linked holds a kernel or a target region, so it all runs on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the files with kernels are in &apos;sources&apos;, and that their model is not &quot;host&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 code in &apos;%2&apos; lacks kernels that its inputs hold: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no image for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link reported success, but a launch of these kernels would fail on that GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look in &apos;offload_linker_args&apos; and &apos;link_flags&apos; for what drops or hides symbols or sections; &apos;fatline plan&apos; shows the link&apos;s commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; also holds finished code for %2, from &apos;%3&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds code for %2, which is not in &apos;archs&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may hold only some of the kernels, so the program could start on that GPU and fail later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name GPUs only in &apos;archs&apos;, not in flags. If a static library brings the code, name it in &apos;objects&apos; so that Fatline can read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined twice in device code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This linker took one of the two definitions without a word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one definition, or mark it inline or static if it is in a header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU plugin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;Local memory&quot; is AMD&apos;s name for __shared__ memory (LDS). The kernel declares %1 bytes of it, and a block on this GPU can have %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrink the __shared__ arrays to %2 bytes or less in all. A define in a device table can give each GPU its own tile size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel declares %1 bytes of __shared__ memory, and NVIDIA GPUs allow %2 in arrays of a fixed size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrink the __shared__ arrays to %2 bytes or less in all, or use extern __shared__ memory and raise its limit with cudaFuncSetAttribute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function&apos;s local variables take %1 bytes in each thread, and this GPU allows %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the large local arrays to memory that the host allocates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel&apos;s arguments take %1 bytes, and a launch can pass %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the large argument to device memory, and pass a pointer to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The __constant__ variables take %1 bytes together, and NVIDIA GPUs have %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare the largest of them __device__ instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function needs %1 registers, and may have %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the kernel&apos;s __launch_bounds__, or split the kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This builtin or instruction exists on some GPUs only, and not on %1. The file is compiled for every GPU in &apos;archs&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard it with &apos;%1&apos; and give the others another path, or remove %2 from &apos;archs&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable without __device__ lives in the host&apos;s memory, which device code cannot name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass its value to the kernel, or declare it constexpr, __constant__ or __device__.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A function without __device__ is compiled for the host only, so device code cannot call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function belongs to a host library: call it from host code, and pass its result to the kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the function __host__ __device__.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A __device__ function is compiled for the GPU only, so host code cannot call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an option for the CPU, and &apos;flags&apos; go to the GPU&apos;s compile too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; from &apos;flags&apos; to &apos;host_flags&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to NVIDIA&apos;s CUDA, and this file is compiled for AMD GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port it to HIP (hipify does most of that), keep it under &apos;#ifdef __NVPTX__&apos;, or set model = &quot;cuda&quot; and NVIDIA &apos;archs&apos; in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to AMD&apos;s HIP, and this file is compiled for NVIDIA GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use CUDA&apos;s counterpart, keep it under &apos;#ifdef __AMDGCN__&apos;, or set model = &quot;hip&quot; and AMD &apos;archs&apos; in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This inline assembly is for the other vendor&apos;s GPUs, and the file is compiled for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it under &apos;#ifdef %1&apos;, and give this GPU another path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlike CUDA&apos;s, HIP&apos;s keywords and functions come from a header that each file must include.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &apos;#include &lt;hip/hip_runtime.h&gt;&apos; at the top of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds HIP or CUDA code, but its model is &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set model = &quot;hip&quot; or &quot;cuda&quot;, and &apos;archs&apos;, in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set model = &quot;%1&quot; in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has this header in &apos;%1&apos;, which is not searched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;%1&quot; to &apos;%2&apos; in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No library has this symbol. The device link of clang&apos;s classic driver, or of nvcc, makes it for each rdc object, and this object did not take part in one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the object or archive in &apos;objects&apos;, not in &apos;libraries&apos; or &apos;link_flags&apos;, so that Fatline links its device code. All rdc inputs must come from one &apos;driver&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library &apos;%1&apos; is linked but lacks this symbol, so it is from another release than the headers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point &apos;include_dirs&apos;, &apos;library_dirs&apos; and the SDK folders at one release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is part of the library &apos;%1&apos;, which is not linked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target &apos;%1&apos; is an executable, and none of its files defines main.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the file with main to &apos;sources&apos;, or set type = &quot;static&quot; in %1 if it is a library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is compiled as C, and C++ code asks for the function by its C++ name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare it extern &quot;C&quot; in the C++ code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target &apos;%1&apos; defines it, and is not linked into &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The linker looked for lib%1.so and lib%1.a in &apos;library_dirs&apos; and the system&apos;s folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it, or add its folder to &apos;library_dirs&apos;. A target of this project belongs in &apos;uses&apos;, and a file in &apos;objects&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source is most likely right: clang declares a kernel of another file as an ordinary function in PTX, and nvlink refuses that. Linking the device code as bitcode avoids it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;-foffload-lto&quot; to &apos;flags&apos; and &apos;link_flags&apos; in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device library is bitcode from LLVM %1, which clang %2 cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &apos;toolchain&apos; to the clang that came with the libraries, or &apos;device_lib_path&apos; to libraries for this clang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds bitcode from LLVM %2, which clang %3 cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set toolchain = &quot;%1&quot; in %2, or rebuild %3 with this clang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input was built with another CUDA release than the one that links it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &apos;cuda_path&apos; to the toolkit that built it, or rebuild it with this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code is PTX %1, and this toolkit&apos;s ptxas reads up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &apos;cuda_path&apos; to a newer toolkit, and remove any flag that chooses the PTX version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inputs were compiled for different AMD code object versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build all of them with one clang and the same -mcode-object-version in &apos;flags&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from the device libraries, and %2 leaves them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1 from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; should come from the device libraries or the offload runtime, and the ones in use lack it: they are from another release than the headers or the compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &apos;toolchain&apos; and the SDK folders (&apos;hip_path&apos;, &apos;device_lib_path&apos;, &apos;cuda_path&apos;, &apos;openmp_path&apos;) to one release; &apos;fatline doctor&apos; lists what is installed. Rebuild prebuilt objects with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The definition is in %1. Without relocatable device code (rdc), the device code of each file is linked alone, so one file cannot use another&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set rdc = true in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The definition is in %1, but its device code is already final, so no other device code can link to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set device_link = false in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild %1 with -fgpu-rdc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 defines it for %2. Code that sets xnack or sramecc serves only images with the same setting, so the link for %3 skips it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set archs = %1 in %2, or rebuild %3 for %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is compiled for %2 too, but defines it only for %3: an #if leaves it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define it for %1 too, or put its uses under the same condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 defines it for %2, and has no code for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild %1 for %2 too, or remove %2 from &apos;archs&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set archs = %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device code asks for &apos;%1&apos;, but what %2 defines is &apos;%3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the declaration agree with the definition in its parameters, its namespace and extern &quot;C&quot;; a template needs its definition in the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its definition in %1 is static, so only that file can use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove &apos;static&apos; from the definition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is defined in %1, which is compiled for the host only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to a file with device code, or set &apos;model&apos; in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its definition in %1 is not marked as device code, so it exists on the host only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the definition between &apos;#pragma omp declare target&apos; and &apos;#pragma omp end declare target&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the definition __host__ __device__.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With device_link = true the link is partial only for the host: the device link is final, so it needs every device symbol now. Host code that names a device variable counts as a use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the file that defines it to &apos;sources&apos; or &apos;objects&apos; in %1, or set device_link = false and leave the device link to the program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file does not define it, and without relocatable device code (rdc) its device code is linked alone. No definition was recognised in the other sources either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define it in this file or a header. If another file defines it, list that in &apos;sources&apos; and set rdc = true in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the inputs defines it for %1. Host libraries, most of the C library among them, have no device code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add what defines it to &apos;sources&apos;, &apos;objects&apos; or &apos;uses&apos; in %1, or use it from host code only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device code of each of these defines it: %1. With rdc, and always with OpenMP, they are linked together, so only one may.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one definition and declare it in the other files, or make each one static.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the definition is in a header, mark it inline or static, or move it to one source. Otherwise leave out one of these files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>referenced by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>defined in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>included from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the generated PTX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in function &apos;%1&apos; of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 printed more than can be listed; mend these first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was ended from outside (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usually the system ran out of memory, or a limit of the session or the batch job was reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run fewer jobs at once with -j, or ask for more memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crashed (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a fault in the tool, which valid code can trigger too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another &apos;opt&apos; level for this code, or another &apos;toolchain&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 printed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed with exit code %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a GPU that Fatline knows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos; (%2)?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a product, such as MI250 or H100, or an arch, such as gfx90a or sm_90.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not cover %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AMD code runs only on the processor that it was built for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs xnack on (HSA_XNACK=1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs xnack off (HSA_XNACK=0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs SRAM ECC on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs SRAM ECC off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is for a newer GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code with the suffix &apos;a&apos; runs only on the processor that it was built for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cubin runs only within its major version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code with the suffix &apos;f&apos; runs only within its family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cubins do not carry over to or from a Tegra GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is for an AMD GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is for an NVIDIA GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is for the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a product, not an arch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one arch; give each arch as an item of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a colon must come before the feature in &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nvcc&apos;s name for a virtual arch; clang takes the real one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an arch; AMD archs look like gfx90a and NVIDIA archs like sm_80</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not exist: the suffix &apos;%2&apos; begins with sm_%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; in &apos;%2&apos; is not a feature; there are only xnack and sramecc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not have the feature %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in &apos;%2&apos; must be followed by + or -</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &apos;%1:%2+&apos; or &apos;%1:%2-&apos;, or &apos;%1&apos; for code that runs either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; names %2 twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be in one binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For one processor, %1 must be named in every arch or in none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace %1 by %2, or keep only %1, which runs with %3 on or off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an arch cannot be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change in archs, kernels, resources or size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archs: %1 lost, %2 added. Kernels: %3 lost, %4 added, %5 changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arch lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arch added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scalar registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline does not know this kind of image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its arch is not recorded, or not one that Fatline knows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it loads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is compiled when the program starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would do, but another image of its container is preferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is an input for a device link, which no runtime loads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing loads on %1: the file has no device images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing loads on %1: the file holds only inputs for a device link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing loads on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs in part on %1: %2 of %3 containers have code for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs on %1, once it has been compiled at start-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs on %1, once %2 of %3 containers have been compiled at start-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver must be new enough to compile PTX %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older HIP runtimes load neither generic code nor SPIR-V.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel from one of the other containers fails when it is launched. Libraries that choose their kernels by GPU are like this by design.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This assumes xnack off, as is usual. With HSA_XNACK=1, %1 of %2 containers have code for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in Fatline&apos;s catalogue, so only the general rules were applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has become shorter since it was opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline cannot disassemble code for &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>showing SASS needs NVIDIA&apos;s nvdisasm, which was not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it (it is part of the CUDA toolkit), and put it on PATH or set CUDA_PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvdisasm failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline cannot show the code of an image of the kind &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extract the image, and use a tool that can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image has no code for &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LLVM cannot read this bitcode: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bitcode is damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LLVM&apos;s reader fails on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bundle&apos;s header is cut short or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bundle claims %1 entries, more than it has room for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the container has more than %1 entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry %1 of the container is cut short or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry &apos;%1&apos; claims %2 bytes at offset %3, but only %4 bytes are there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline does not know compressed bundles of version %1 with method %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the container claims %1 bytes, but %2 are there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 data is damaged: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not decode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not expand to the stated %1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would expand to %1; the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes of %2 data cannot expand to the stated %3 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it claims %1 compressed bytes, but %2 are there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the container&apos;s header is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline does not know fatbins of version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fatbin&apos;s header is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry %1 of the fatbin: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no container begins here; the bytes are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has more than %1 images; the rest are not listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image for %1 is of no kind that Fatline knows, and may be damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rest of the file is not read after %1 problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>archives and containers are nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the offload binary&apos;s list of %1 strings at offset %2 does not fit in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a string of the offload binary lies outside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline does not know offload binaries of version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>member %1, section %2, offset %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>member %1, offset %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>section %1, offset %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offset %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image has %1; the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image does not begin with an ELF header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline cannot look inside an image of the kind &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut short or damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has no section table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan the whole file for containers (--scan).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device code was moved out of this file, into a .kpack file or by stripping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a kind of file that Fatline can inspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline reads ELF, COFF and PE files, archives, LLVM bitcode, offload bundles and binaries, fatbins, cubins, PTX and AMD code objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a note of the code object is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline cannot read the kernels of code object version 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the code object&apos;s kernel metadata is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a block is cut short or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cubin&apos;s section %1 is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image&apos;s section table, at its offset %1, is cut short or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>section %1 of the image lies outside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image&apos;s symbol table is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline reads only 64-bit little-endian ELF images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the PTX does not begin with .version and .target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the PTX ends within the declaration at line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the unit ID is pinned, so that it does not change with the other settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PTX for the newest arch lets the program run on later GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a code-generation level applies only to code that the linker generates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AMD code is linked as bitcode, so that calls between files get the right resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a library named in a pragma is for the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clang&apos;s suggested corrections can then be applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file that this job reads or writes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host&apos;s and the devices&apos; flags lead to different steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one driver command cannot give each side its own settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the flag that adds or changes the step, or give the host and all archs the same settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is left out of NVIDIA device links, because nvlink rejects it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is left out of the link for the CPU plugin, which runs no LTO</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 have different device-link settings, which this link cannot apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clang-linker-wrapper and nvcc take their level and linker arguments for a whole vendor, not for one arch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give device_opt, codegen_opt and offload_linker_args in the table of the device triple, or make a target for each arch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set driver = &quot;classic&quot;, which links each arch on its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>below -O2, this clang cannot link its OpenMP device runtime; code compiled with -O0 stays unoptimised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this clang&apos;s wrapper cannot generate code at this level, so lld does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at -O0 this linker crashes on unused functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; reaches no device linker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, or give it to the target that links the device code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without rdc, CUDA code goes from ptxas straight into the object, and nvlink does not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set rdc = true, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clang did not print the file that embeds the device code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or remove &apos;%1&apos; in &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set FATLINE_CACHE_DIR to a folder that you can write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clang would run nothing with these settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be given in &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes what the compiler makes, so the link that Fatline plans would not fit, and could lose kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, and use the setting &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no code that %2 can use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds %1. Code that is built with a feature on or off serves only that same setting, and the linker would skip it without a word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds only %1, so on that GPU its kernels and device functions would be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build &apos;%1&apos; for %2 too, or set this target&apos;s archs to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from the classic offload driver, but this link uses the new one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from the new offload driver, but this link uses the classic one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each driver packs relocatable device code in its own way, and drops or cannot link the other&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set driver = &quot;%1&quot; in &apos;%2&apos; too, or device_link = true to finish its device code there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set driver = &quot;%1&quot;, or rebuild &apos;%2&apos; with the other driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild &apos;%1&apos; with the other driver, or give it a static target of its own with device_link = true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; was compiled by clang %2, but this link uses clang %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relocatable device code is linked as LLVM bitcode, which must all come from one major version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild &apos;%1&apos; with clang %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set toolchain = &quot;%1&quot;, or rebuild &apos;%2&apos; with clang %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C++ code needs its standard library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the linker would pass over the device code in this archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clang adds the OpenMP offload runtime only to a full device link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program must find the project&apos;s shared libraries beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the inputs hold device code from the new driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the wrapper would link one arch after another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the inputs hold device code from the classic driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this clang embeds device code in a way that Fatline does not recognise, so it runs the link whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>relocatable CUDA code from the classic driver can be linked only by nvcc, which was not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install nvcc, or compile the code with driver = &quot;new&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenMP has no classic offload driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set driver = &quot;auto&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared headers are parsed once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each job lists the headers that it reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a command of Fatline&apos;s own, not the driver&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code generation is skipped while the bitcode stays the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the inputs are bitcode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline does not recognise a step that runs &apos;%1&apos;, so it runs this driver command whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this target needs &apos;%1&apos;, which was not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install LLVM&apos;s tools (Debian: llvm-%1 and clang-tools-%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a standalone library or object is for one arch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it one arch, or list its sources in the target that links them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no sources, objects or targets to build from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it &apos;sources&apos;, &apos;objects&apos; or &apos;uses&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with rdc no PTX is embedded, so this runs only on the GPU generations in &apos;archs&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device link makes cubins only. Without rdc, Fatline embeds PTX for the newest arch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>relocatable device code from several files cannot be merged into one object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set device_link = true to finish the device code here, or type = &quot;static&quot; to leave it to a later link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a target of type &apos;device&apos; needs device code in exactly one model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it HIP, CUDA or OpenMP sources, and only one of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped while waiting for &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot start &apos;%1&apos;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a device triple; did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; searches more than the limit of %2 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the link &apos;%1&apos; leads back to itself, so it is not followed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;version&apos; is the number of the file&apos;s format, not the project&apos;s version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1 = %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file has format version %1, and this Fatline reads version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a newer Fatline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands outside any table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it below [settings], or below a target such as [targets.app].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top level holds only: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as a header with single brackets: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a table with a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it below a header such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a target or a profile, since it becomes a file name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use up to 100 ASCII letters, digits and the signs _ - + . and start with a letter or digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; differ only in case, so their files would collide on some systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;default&apos; names the build without a profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move these settings to [settings], or rename the profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project has more than the limit of %1 tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be set in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold another table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the path in quotes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it above the first table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename it to &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge it with &apos;%1&apos;, which this table has already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no %1 in &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &apos;fatline init&apos; to write one, or name the project&apos;s folder with -C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project has no target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a table such as [targets.app], with its &apos;sources&apos; and &apos;archs&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target &apos;%1&apos; has nothing to build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>targets use each other in a circle: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move what they share to a target of its own, or make them one target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target &apos;%1&apos; has the type &apos;%2&apos;, so it cannot be linked into &apos;%3&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set type = &quot;static&quot; in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 matches none of the archs, so it has no effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &apos;%1&apos; to &apos;archs&apos;, or name one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 matches none of the sources, so it has no effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the path as in &apos;sources&apos;, from the project&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;native&apos; finds no GPU in this computer that the model &apos;%1&apos; can build for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;native&apos; finds no GPU in this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;native&apos; stands for the GPUs of the computer that builds. Login nodes, containers and CI runners often have none, or lack the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the GPU that the program will run on in &apos;archs&apos; or with --arch, such as &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target &apos;%1&apos; has the model &apos;%2&apos;, which cannot build for %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arch &apos;host&apos; is the CPU plugin of OpenMP&apos;s runtime, and exists for that model only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it from &apos;archs&apos;. For code without any offloading, set model = &quot;host&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an NVIDIA GPU, and clang compiles HIP for AMD GPUs only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this target its own &apos;archs&apos; with AMD GPUs, and build for NVIDIA in a target with model = &quot;cuda&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an AMD GPU, and clang compiles CUDA for NVIDIA GPUs only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this target its own &apos;archs&apos; with NVIDIA GPUs, and build for AMD in a target with model = &quot;hip&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target &apos;%1&apos; does not say which GPUs to build for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clang would silently build for one old GPU, and the program would find no code for any other. So there is no default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a line such as archs = [&quot;%1&quot;] to %2, or pass --arch. &quot;native&quot; stands for this computer&apos;s GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read from the target&apos;s inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; matches no file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or remove it. Paths start at the project&apos;s folder, and letter case counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it with &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no folder &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the folder without %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables are not expanded. Put paths of this computer in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is compiled already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List it in &apos;objects&apos;, not in &apos;sources&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the suffix of &apos;%1&apos; names no language that Fatline compiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is C++, set its &apos;model&apos; in %1. Otherwise compile it elsewhere and list it in &apos;objects&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target &apos;%1&apos; has GPUs to build for, but its sources do not tell its model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add model = &quot;hip&quot;, &quot;cuda&quot;, &quot;openmp&quot; or &quot;standalone&quot; to %1, or &quot;host&quot; if it has no device code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the model &apos;%2&apos;, but its target &apos;%3&apos; has &apos;%4&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files of one target share a model, apart from plain host files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the file to a target of its own, or say what it really is with &apos;model&apos; in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the target produces; a device target is a bare device image or bundle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The programming model; without it, .hip and .cu sources decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files to compile, as paths or globs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prebuilt objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects and archives that were built elsewhere, as paths or globs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other targets to build first and link in; their include folders come along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPUs to build for: target IDs, product names, native or, for OpenMP, host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relocatable device code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets device code use functions and variables of other files, at the cost of a device link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the device link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links the device code inside a static or object target, so that any host linker can use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optimisation level of host and device code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device optimisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optimisation level of device code, where it should differ from the host&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code generation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code generation level of the device link, where it should differ from the device level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debug information</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds debug information, and leaves the optimisation level as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A standard such as c++20 or c11, which applies to the files of that language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macros to define, as NAME or NAME=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders to search for headers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiler arguments for both host and device code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiler arguments for host code only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiler arguments for device code only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host libraries to link, by name; the model&apos;s own runtime is added for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders to search for libraries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments for clang when it links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device linker arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the device linker itself should receive, without -Xoffload-linker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clang by name or path; without it, the best installed one that can build the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offload driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of clang&apos;s two offload drivers to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system that the host code is for, in a cross build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HIP folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The HIP installation to use, which holds include/hip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device libraries folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AMD device libraries to use: the folder that holds ocml.bc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CUDA toolkit to use, which holds bin/ptxas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenMP folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The OpenMP offload runtime to use, which holds libomptarget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precompile shared headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parses the headers that sources share once for each GPU, not once for each source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the result cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the results of jobs in the user&apos;s cache, for other builds, profiles and projects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be changed without changing something else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the change in the file&apos;s text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the file with LF or CRLF line endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this Markdown fence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve the merge conflict that left this marker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the typographic quotes with straight ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the no-break space on this line with a plain one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between double quotes a backslash starts an escape. Write paths with /, or use single quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key or a table can be written only once: merge the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a comment with #.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a target ID or a path in quotes, as in [targets.app.device.&quot;gfx90a:xnack+&quot;].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put text in quotes, as in model = &quot;hip&quot;. Only true, false and numbers go without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a setting as key = value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separate the items of a list with commas, and close it with ].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key has more than the limit of %1 parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid TOML: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no target &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no target &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no profile &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no profile &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a table [profiles.%1] to the project file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes one string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a list of strings, such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each macro as a string: defines = [&quot;NAME=VALUE&quot;].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of &apos;%2&apos;; did you mean &apos;%3&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not name a language and its standard, as c++20 or c11 do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; would be passed on as a single item, spaces included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a control character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no clang was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install clang (Debian: clang-19) to build. Inspecting binaries needs no compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not clang, and holds no compiler and no SDK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the added paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already, so nothing was written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an empty folder, or move that file away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sources use several models: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one with --model. The sources of the others are then left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HIP: heat flow for three AMD targets, with device code in a static library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA: a histogram in shared memory, for A100 and H100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenMP: one Jacobi solver for an AMD and an NVIDIA GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenMP: counts primes on the CPU plugin, so it runs without a GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no example &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no HIP, CUDA, C or C++ sources in &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from an example: fatline init --example hip-heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no image is for the archs asked for; the file has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changes that fail on &apos;%1&apos;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is sound, and has no device images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no kernel matches &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a kind of change; there are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in &apos;%1&apos;, an allowance must follow a quantity and be a whole number or percentage, as in registers=8 or size=5%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the kernels of %1 cannot be read, so they were not compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has code for %1, and no GPU was found on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it on a computer with such a GPU, or add &quot;host&quot; to &apos;archs&apos; to offload to the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it on a computer with such a GPU, and check that the GPU&apos;s driver is loaded there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has code for %1, none of which loads on this computer&apos;s %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;%1&quot; or &quot;native&quot; to &apos;archs&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program offloaded; OpenMP kernel launches: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this program&apos;s kernels cannot run on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program did not offload: it launched no OpenMP kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device can load its code, so it reached no target region, or offloading is turned off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check OMP_TARGET_OFFLOAD, OMP_DEFAULT_DEVICE and the &apos;if&apos; clauses of its target regions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name the target to run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project has no program to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a program for this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program was ended by a signal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FATLINE_CACHE_SIZE is &apos;%1&apos;, which is not a size like 500M or 20G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read &apos;%1&apos;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from the command line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>supplied by Fatline: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clang&apos;s driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HIP&apos;s headers were not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install ROCm (Debian: libamdhip64-dev), or set hip_path in fatline.local.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ROCm device libraries were not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install rocm-device-libs, or set device_lib_path in fatline.local.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no CUDA toolkit was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s CUDA toolkit, or set cuda_path in fatline.local.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no OpenMP offload runtime of version %1 was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install libomptarget (Debian: libomp-%1-dev), or set openmp_path in fatline.local.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the linker does not search the folder of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program must find %1 when it starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the HIP installation to use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clang does not link the HIP runtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clang does not look for the device libraries there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device libraries are too old for code object version 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the CUDA toolkit to use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clang does not search the folder of Thrust and CUB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clang does not link the CUDA runtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>omp.h is not installed with this compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clang does not look for the NVPTX runtime there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standalone code is built without the device libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these HIP headers need a macro that clang no longer defines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its offload driver is too old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install clang %1 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not clang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not know this GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a clang that knows it: a newer one for a new GPU, an older one for a retired GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device libraries in %1 do not cover this GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a newer ROCm, or set device_lib_path to newer device libraries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ptxas of %1 does not support this GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set cuda_path to a toolkit that does: a newer one for a new GPU, an older one for a retired GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was built without code for this GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a clang whose OpenMP device runtime covers it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these HIP headers need hip.bc, which clang no longer links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a test kernel does not build: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the compiler&apos;s tools and the SDK are completely installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is newer than %2 supports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a newer clang (CUDA 13 needs clang 22), or set cuda_path to an older toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it finds no C++ standard library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the g++ or libstdc++ development package for the newest GCC on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device libraries do not fit this compiler and these headers: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the HIP headers and device libraries of one ROCm release, with a clang at least as new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the compiler was ended by a signal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenMP runtime %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROCm device libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no compiler &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install clang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of %1, or remove &apos;toolchain&apos; to let Fatline choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not hold what %2 names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the path, or remove &apos;%1&apos; to let Fatline search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot build %1 for %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot build %1 with %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline tried each compiler with the SDKs that it found; &apos;fatline doctor&apos; shows them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;? If the name is right, a newer clang is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set toolchain = &quot;%1&quot;, which can build it, or remove &apos;toolchain&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install clang (Debian: clang-19), or set &apos;toolchain&apos; in fatline.local.toml to its path.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::ArchCard</name>
    <message>
        <source>Remove this GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::ArchsField</name>
    <message>
        <source>Add GPU…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::ArgumentsModel</name>
    <message>
        <source>show %1 routine options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fold %1 routine options</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::BuildBar</name>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::Builder</name>
    <message>
        <source>Building…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for another build of this project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build failed after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from the cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 up to date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warnings: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program ended with exit status %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files removed: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::CacheDialog</name>
    <message>
        <source>Result Cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All your projects share the results of jobs that have run before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs: %1 · %2 of at most %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged files found and removed: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::ChangesPage</name>
    <message>
        <source>Compare with…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare this file with another to see what was lost, added or changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since the build at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the next build, this shows what that build changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot compare %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::CodePane</name>
    <message>
        <source>The kernel&apos;s code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::CommandsPage</name>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs in the next build: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::Docks</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run and build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the tools print during a build appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the program to see what it prints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown &amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Panels &amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::EditorPage</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::FilesPanel</name>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::GpuPicker</name>
    <message>
        <source>Search: MI250, H100, gfx1100…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Products</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU has that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPUs of this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenMP on the CPU; needs no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As typed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::GraphPage</name>
    <message>
        <source>Job graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG images (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand all sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse all sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as SVG</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::ImageListPage</name>
    <message>
        <source>%1, link input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels of the selected image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This image has no kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline cannot read the kernels of this image.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::ImagesView</name>
    <message>
        <source>No kernels were found in the images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading kernels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has no device images in the usual sections. Scan searches the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No device image could be read from this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also search the file&apos;s other sections for images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with an older binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write images into a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Selected Image…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All Images…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extract into a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a target, or open any binary, to see its device images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extracting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images written into %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::JobPage</name>
    <message>
        <source>Filter jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the next build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No job matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be built yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking clang what it would run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to build. Add a target in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::JobPanel</name>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a job to see its command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::JobsModel</name>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source or target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next build</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::KernelsPage</name>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other archs have this kernel, but this one does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies: %1. This is the most demanding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, spills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantity to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block size for occupancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only kernels that some arch lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only kernels that spill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels by arch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spilling (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No kernel passes the filter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::LinkerArgumentsField</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Argument</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this argument</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reaches %1 of %2 device links</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::LogView</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::MainWindow</name>
    <message>
        <source>Progress of the build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building: %1 of %2 jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Project&apos;s Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an &amp;Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Inspect a Binary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in &amp;My Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close &amp;Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find and Replace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project File as &amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Fatline next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Toolchains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result &amp;Cache…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose My &amp;Editor…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Fatline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU offload builds with clang. Licensed under Apache 2.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command, with %f for the file and %l for the line, such as: code -g %f:%l
Leave it empty to let the system choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your editor could not be started. Name it in Tools › Choose My Editor.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::NewProjectDialog</name>
    <message>
        <source>Folder of sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPUs of this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell from the sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add GPU…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder that holds your sources. Fatline adds one file to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources found: %1. This will be the project file:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::Pages</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have changed it here too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the Version on Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to these files?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::ProblemsModel</name>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::ProblemsPanel</name>
    <message>
        <source>without %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any arch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply clang&apos;s fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the tool printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problem matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::RunPanel</name>
    <message>
        <source>The project&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those in the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep going after a failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For now, only these GPUs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::RunsOnPage</name>
    <message>
        <source>Loads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiled at start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU to run on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What becomes of the images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MI250, H100, sm_86…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a GPU, by product or by arch, to see which images it loads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::SettingField</name>
    <message>
        <source>%1 (inherited)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inherited: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overridden in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the jobs that it reaches (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show where a later argument overrides it (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show where it is written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it here, and inherit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::SettingsPanel</name>
    <message>
        <source>Profile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or remove targets, profiles and overrides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Target…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the target:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the profile:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override for One GPU…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arch or device triple:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override for Some Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path or glob:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::SizeMap</name>
    <message>
        <source>Picture of sizes by arch and kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not kernel code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies in other translation units: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::SizePage</name>
    <message>
        <source>Which size the picture shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels by size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File: %1. Kernel code: %2. Duplicated, in amber: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies over all archs: %1. Duplicates among them: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::TextFile</name>
    <message>
        <source>%1 is larger than 4 MiB, which is too large for this editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a UTF-8 text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since clang suggested this. Build again first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::TimelineChart</name>
    <message>
        <source>After a build that runs jobs, this shows where the time went.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the critical path</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::TimelinePage</name>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as a Chrome trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in all · critical path (underlined) %2 · memory at most %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::Toolchains</name>
    <message>
        <source>No clang was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model %1 cannot be built for %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::ToolchainsPage</name>
    <message>
        <source>Toolchains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying out the installed compilers. The first time, this takes a few seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a compiler…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an SDK folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fatline supplies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SDKs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs in this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added by you</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fatline::gui::WelcomePage</name>
    <message>
        <source>See, build and inspect GPU offload builds with clang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also drop a project folder, a source or a binary on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet. An example is a good place to start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A project&apos;s folder or file, a source or a binary.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
