<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ArgumentText</name>
    <message>
        <source>Runs the compiler itself, without the driver.</source>
        <translation>直接运行编译器本身，不经过驱动程序。</translation>
    </message>
    <message>
        <source>The platform that this job compiles for.</source>
        <translation>此作业编译的目标平台。</translation>
    </message>
    <message>
        <source>The other side&apos;s platform, so that host and device agree on types.</source>
        <translation>另一侧的平台，使主机与设备的类型一致。</translation>
    </message>
    <message>
        <source>The processor to generate code for.</source>
        <translation>生成代码的目标处理器。</translation>
    </message>
    <message>
        <source>Turns a feature of the processor on (+) or off (-).</source>
        <translation>开启 (+) 或关闭 (-) 处理器的某项特性。</translation>
    </message>
    <message>
        <source>Writes an object file.</source>
        <translation>写出目标文件。</translation>
    </message>
    <message>
        <source>Writes LLVM bitcode; machine code is generated later.</source>
        <translation>写出 LLVM 位码；机器码稍后生成。</translation>
    </message>
    <message>
        <source>Writes precompiled headers.</source>
        <translation>写出预编译头。</translation>
    </message>
    <message>
        <source>Writes assembly, which for an NVIDIA GPU is PTX.</source>
        <translation>写出汇编代码，对 NVIDIA GPU 即 PTX。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写出的文件。</translation>
    </message>
    <message>
        <source>The language of the input.</source>
        <translation>输入的语言。</translation>
    </message>
    <message>
        <source>The optimisation level.</source>
        <translation>优化级别。</translation>
    </message>
    <message>
        <source>The level of link-time optimisation.</source>
        <translation>链接时优化的级别。</translation>
    </message>
    <message>
        <source>The level of code generation in the link. The last one counts.</source>
        <translation>链接时代码生成的级别。以最后一个为准。</translation>
    </message>
    <message>
        <source>The language standard.</source>
        <translation>语言标准。</translation>
    </message>
    <message>
        <source>Defines a macro.</source>
        <translation>定义一个宏。</translation>
    </message>
    <message>
        <source>A folder to search for headers.</source>
        <translation>搜索头文件的文件夹。</translation>
    </message>
    <message>
        <source>A folder to search for system headers.</source>
        <translation>搜索系统头文件的文件夹。</translation>
    </message>
    <message>
        <source>A header that is read before the source.</source>
        <translation>在源文件之前读取的头文件。</translation>
    </message>
    <message>
        <source>Precompiled headers that are read before the source.</source>
        <translation>在源文件之前读取的预编译头。</translation>
    </message>
    <message>
        <source>Writes debug information.</source>
        <translation>写出调试信息。</translation>
    </message>
    <message>
        <source>Compiles the device side of the source.</source>
        <translation>编译源文件的设备侧。</translation>
    </message>
    <message>
        <source>Turns on OpenMP.</source>
        <translation>启用 OpenMP。</translation>
    </message>
    <message>
        <source>The host&apos;s bitcode, which says which regions are offloaded.</source>
        <translation>主机的位码，指明哪些区域被卸载。</translation>
    </message>
    <message>
        <source>Lets device code call into other files, at the cost of a device link.</source>
        <translation>允许设备代码调用其他文件，代价是一次设备链接。</translation>
    </message>
    <message>
        <source>Device code to embed in the host object.</source>
        <translation>要嵌入主机目标文件的设备代码。</translation>
    </message>
    <message>
        <source>A device library, of which only what is used is kept.</source>
        <translation>设备库，仅保留用到的部分。</translation>
    </message>
    <message>
        <source>The unit ID, which ties a source&apos;s host and device code together.</source>
        <translation>单元 ID，将源文件的主机代码与设备代码关联起来。</translation>
    </message>
    <message>
        <source>Ignores libraries that pragmas name, since they are for the host.</source>
        <translation>忽略 pragma 指定的库，因为它们用于主机。</translation>
    </message>
    <message>
        <source>Lists the files that were read, so that a change to one is noticed.</source>
        <translation>列出读取过的文件，以便察觉其更改。</translation>
    </message>
    <message>
        <source>An option for LLVM&apos;s optimiser or back end.</source>
        <translation>传给 LLVM 优化器或后端的选项。</translation>
    </message>
    <message>
        <source>The entries of the bundle, in the order of the inputs.</source>
        <translation>捆绑包的条目，顺序与输入相同。</translation>
    </message>
    <message>
        <source>A device image to put into the package.</source>
        <translation>要放入包中的设备映像。</translation>
    </message>
    <message>
        <source>Passes an argument on to the device linker.</source>
        <translation>将参数转交给设备链接器。</translation>
    </message>
    <message>
        <source>The linker that makes the host&apos;s binary.</source>
        <translation>生成主机二进制文件的链接器。</translation>
    </message>
    <message>
        <source>Makes a symbol that nothing defines an error.</source>
        <translation>将未定义的符号视为错误。</translation>
    </message>
    <message>
        <source>Makes a shared object, which an AMD code object also is.</source>
        <translation>生成共享对象，AMD 代码对象也属于此类。</translation>
    </message>
    <message>
        <source>A folder in which the program finds libraries when it starts.</source>
        <translation>程序启动时查找库的文件夹。</translation>
    </message>
    <message>
        <source>A folder to search for libraries.</source>
        <translation>搜索库的文件夹。</translation>
    </message>
    <message>
        <source>A library to link.</source>
        <translation>要链接的库。</translation>
    </message>
    <message>
        <source>Controls a warning, or passes arguments on to another tool.</source>
        <translation>控制某项警告，或将参数转交给其他工具。</translation>
    </message>
    <message>
        <source>Origin: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>%1, and %2 turned off</source>
        <translation>%1，且已关闭 %2</translation>
    </message>
    <message>
        <source>It is new.</source>
        <translation>这是新增的。</translation>
    </message>
    <message>
        <source>It is gone.</source>
        <translation>它已不存在。</translation>
    </message>
</context>
<context>
    <name>FarPathDialog</name>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>The folder above</source>
        <translation>上一级文件夹</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Nothing is here.</source>
        <translation>这里没有内容。</translation>
    </message>
</context>
<context>
    <name>GraphPainter</name>
    <message>
        <source>Job graph</source>
        <translation>作业图</translation>
    </message>
    <message>
        <source>Shared headers</source>
        <translation>共用头文件</translation>
    </message>
    <message>
        <source>%1 jobs</source>
        <translation>%1 个作业</translation>
    </message>
</context>
<context>
    <name>JobText</name>
    <message>
        <source>Prelude</source>
        <translation>预编译头</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Codegen</source>
        <translation>代码生成</translation>
    </message>
    <message>
        <source>Assemble</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Device link</source>
        <translation>设备链接</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>封装</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>来自缓存</translation>
    </message>
    <message>
        <source>ran</source>
        <translation>已运行</translation>
    </message>
    <message>
        <source>will run</source>
        <translation>将运行</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>warnings</source>
        <translation>有警告</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>runs (%1)</source>
        <translation>运行（%1）</translation>
    </message>
    <message>
        <source>from the cache (%1)</source>
        <translation>取自缓存（%1）</translation>
    </message>
    <message>
        <source>runs if its inputs change (%1)</source>
        <translation>输入有变化时运行（%1）</translation>
    </message>
    <message>
        <source>host plugin</source>
        <translation>主机插件</translation>
    </message>
    <message>
        <source>host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>all archs</source>
        <translation>所有架构</translation>
    </message>
    <message>
        <source>Runs inside %1.</source>
        <translation>在 %1 内部运行。</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>Why it ran: %1</source>
        <translation>运行原因：%1</translation>
    </message>
    <message>
        <source>%1, %2 at its peak</source>
        <translation>%1，峰值 %2</translation>
    </message>
    <message>
        <source>Next build: %1</source>
        <translation>下次构建：%1</translation>
    </message>
    <message>
        <source>It is up to date.</source>
        <translation>已是最新。</translation>
    </message>
    <message>
        <source>Predicted by a dry run on stand-ins, so the real command may differ.</source>
        <translation>通过对替身文件的试运行预测，实际命令可能不同。</translation>
    </message>
    <message>
        <source>Ran on the Slurm node %1.</source>
        <translation>在 Slurm 节点 %1 上运行。</translation>
    </message>
    <message>
        <source>Handed to Slurm.</source>
        <translation>已交给 Slurm。</translation>
    </message>
    <message>
        <source>Stopped after %1</source>
        <translation>%1 后已停止</translation>
    </message>
    <message>
        <source>Built in %1</source>
        <translation>构建完成，用时 %1</translation>
    </message>
    <message>
        <source>The build failed after %1</source>
        <translation>构建在 %1 后失败</translation>
    </message>
    <message>
        <source>%1 ran</source>
        <translation>%1 个已运行</translation>
    </message>
    <message>
        <source>%1 from the cache</source>
        <translation>%1 个来自缓存</translation>
    </message>
    <message>
        <source>%1 up to date</source>
        <translation>%1 个已是最新</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>locally</source>
        <translation>本地</translation>
    </message>
    <message>
        <source>Preprocess</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Its headers have not been examined yet, so it may turn out shorter.</source>
        <translation>其头文件尚未检查，因此可能会更短。</translation>
    </message>
</context>
<context>
    <name>KernelText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Occupancy: %1 with blocks of %2</source>
        <translation>占用率：%1（块大小 %2）</translation>
    </message>
    <message>
        <source>Occupancy: %1 with blocks of %2, limited by %3</source>
        <translation>占用率：%1（块大小 %2），受限于%3</translation>
    </message>
    <message>
        <source>More problems: %1. &apos;fatline inspect --kernels&apos; prints them all.</source>
        <translation>其他问题：%1。&apos;fatline inspect --kernels&apos; 可列出全部。</translation>
    </message>
</context>
<context>
    <name>OwnPrograms</name>
    <message>
        <source>Your editor could not be started. Name it in Edit › Preferences.</source>
        <translation>无法启动您的编辑器。请在“编辑 › 首选项”中指定。</translation>
    </message>
    <message>
        <source>No terminal could be started. Name yours in Edit › Preferences.</source>
        <translation>无法启动终端。请在“编辑 › 首选项”中指定。</translation>
    </message>
</context>
<context>
    <name>RunSettings</name>
    <message>
        <source>A quote in the arguments is not closed.</source>
        <translation>参数中有未闭合的引号。</translation>
    </message>
    <message>
        <source>Write “%1” as NAME=VALUE.</source>
        <translation>请将“%1”写成 NAME=VALUE。</translation>
    </message>
    <message>
        <source>A quote in the prefix is not closed.</source>
        <translation>前缀中有未闭合的引号。</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>the build was stopped</source>
        <translation>构建已停止</translation>
    </message>
    <message>
        <source>&apos;%1&apos; failed</source>
        <translation>&apos;%1&apos; 失败</translation>
    </message>
    <message>
        <source>it did not compile, so its jobs run without it</source>
        <translation>它未能编译，相关作业将不使用它</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the old output of an earlier build, left in place</source>
        <translation>&apos;%1&apos; 是先前构建留下的旧输出</translation>
    </message>
    <message>
        <source>its output does not pass the check for these settings</source>
        <translation>其输出未通过针对这些设置的检查</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changed while the build ran</source>
        <translation>&apos;%1&apos; 在构建期间被更改</translation>
    </message>
    <message>
        <source>Build again, so that the output has the change.</source>
        <translation>请重新构建，使输出包含该更改。</translation>
    </message>
    <message>
        <source>the command has &apos;%1&apos; in place of &apos;%2&apos;</source>
        <translation>命令中 &apos;%2&apos; 已换成 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the command now has &apos;%1&apos;</source>
        <translation>命令新增了 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the command no longer has &apos;%1&apos;</source>
        <translation>命令不再包含 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the tool &apos;%1&apos; changed</source>
        <translation>工具 &apos;%1&apos; 已更改</translation>
    </message>
    <message>
        <source>the tool is now &apos;%1&apos;</source>
        <translation>工具现为 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the environment variable %1 changed</source>
        <translation>环境变量 %1 已更改</translation>
    </message>
    <message>
        <source>the project&apos;s folder moved</source>
        <translation>项目文件夹已移动</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changed while the last build ran</source>
        <translation>&apos;%1&apos; 在上次构建期间被更改</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was replaced by another file, which renames its OpenMP kernels</source>
        <translation>&apos;%1&apos; 被另一个文件替换，其 OpenMP 内核因此改名</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is gone</source>
        <translation>&apos;%1&apos; 已不存在</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changed</source>
        <translation>&apos;%1&apos; 已更改</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is new</source>
        <translation>&apos;%1&apos; 是新增的</translation>
    </message>
    <message>
        <source>the command changed</source>
        <translation>命令已更改</translation>
    </message>
    <message>
        <source>the files that it reads are not all known</source>
        <translation>它读取的文件并非全部已知</translation>
    </message>
    <message>
        <source>it has not been built yet</source>
        <translation>尚未构建</translation>
    </message>
    <message>
        <source>the record of its last run is incomplete</source>
        <translation>上次运行的记录不完整</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>缺少 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was overwritten</source>
        <translation>&apos;%1&apos; 已被覆盖</translation>
    </message>
    <message>
        <source>%1 ended without an error, but did not write &apos;%2&apos;</source>
        <translation>%1 无错误结束，但未写出 &apos;%2&apos;</translation>
    </message>
    <message>
        <source>it is defined here</source>
        <translation>在此处定义</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no kernels</source>
        <translation>&apos;%1&apos; 没有内核</translation>
    </message>
    <message>
        <source>It is built for GPUs, but nothing that was linked holds a kernel or a target region, so it all runs on the host.</source>
        <translation>它是为 GPU 构建的，但链接的内容中没有内核或 target 区域，因此全部在主机上运行。</translation>
    </message>
    <message>
        <source>Check that the files with kernels are in &apos;sources&apos;, and that their model is not &quot;host&quot;.</source>
        <translation>请检查含内核的文件是否在 &apos;sources&apos; 中，且其模型不是 &quot;host&quot;。</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，来自 %2</translation>
    </message>
    <message>
        <source>the %1 code in &apos;%2&apos; lacks kernels that its inputs hold: %3</source>
        <translation>&apos;%2&apos; 中的 %1 代码缺少其输入所含的内核：%3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no image for %2</source>
        <translation>&apos;%1&apos; 没有 %2 的映像</translation>
    </message>
    <message>
        <source>The link reported success, but a launch of these kernels would fail on that GPU.</source>
        <translation>链接报告成功，但在该 GPU 上启动这些内核会失败。</translation>
    </message>
    <message>
        <source>Look in &apos;offload_linker_args&apos; and &apos;link_flags&apos; for what drops or hides symbols or sections; &apos;fatline plan&apos; shows the link&apos;s commands.</source>
        <translation>请在 &apos;offload_linker_args&apos; 和 &apos;link_flags&apos; 中查找丢弃或隐藏符号或节的参数；&apos;fatline plan&apos; 可显示链接命令。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; also holds finished code for %2, from &apos;%3&apos;</source>
        <translation>&apos;%1&apos; 还包含 %2 的成品代码，来自 &apos;%3&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds code for %2, which is not in &apos;archs&apos;</source>
        <translation>&apos;%1&apos; 包含 %2 的代码，而它不在 &apos;archs&apos; 中</translation>
    </message>
    <message>
        <source>It may hold only some of the kernels, so the program could start on that GPU and fail later.</source>
        <translation>它可能只含部分内核，程序可能在该 GPU 上启动后才失败。</translation>
    </message>
    <message>
        <source>Name GPUs only in &apos;archs&apos;, not in flags. If a static library brings the code, name it in &apos;objects&apos; so that Fatline can read it.</source>
        <translation>只在 &apos;archs&apos; 中指定 GPU，不要写在标志里。若代码来自静态库，请将其列入 &apos;objects&apos;，以便 Fatline 读取。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined twice in device code</source>
        <translation>&apos;%1&apos; 在设备代码中定义了两次</translation>
    </message>
    <message>
        <source>This linker took one of the two definitions without a word.</source>
        <translation>此链接器未作提示就选用了其中一个定义。</translation>
    </message>
    <message>
        <source>Keep one definition, or mark it inline or static if it is in a header.</source>
        <translation>只保留一个定义；若它在头文件中，请标记为 inline 或 static。</translation>
    </message>
    <message>
        <source>host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>CPU plugin</source>
        <translation>CPU 插件</translation>
    </message>
    <message>
        <source>everywhere</source>
        <translation>所有位置</translation>
    </message>
    <message>
        <source>every GPU</source>
        <translation>每个 GPU</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>&quot;Local memory&quot; is AMD&apos;s name for __shared__ memory (LDS). The kernel declares %1 bytes of it, and a block on this GPU can have %2.</source>
        <translation>“Local memory”是 AMD 对 __shared__ 内存 (LDS) 的称呼。内核声明了 %1 字节，而此 GPU 上每个块最多 %2。</translation>
    </message>
    <message>
        <source>Shrink the __shared__ arrays to %2 bytes or less in all. A define in a device table can give each GPU its own tile size.</source>
        <translation>请将 __shared__ 数组总量缩减到 %2 字节以内。可在设备表中用宏定义为每个 GPU 指定分块大小。</translation>
    </message>
    <message>
        <source>The kernel declares %1 bytes of __shared__ memory, and NVIDIA GPUs allow %2 in arrays of a fixed size.</source>
        <translation>内核声明了 %1 字节的 __shared__ 内存，而 NVIDIA GPU 的定长数组最多允许 %2。</translation>
    </message>
    <message>
        <source>Shrink the __shared__ arrays to %2 bytes or less in all, or use extern __shared__ memory and raise its limit with cudaFuncSetAttribute.</source>
        <translation>请将 __shared__ 数组总量缩减到 %2 字节以内，或使用 extern __shared__ 内存并通过 cudaFuncSetAttribute 提高上限。</translation>
    </message>
    <message>
        <source>The function&apos;s local variables take %1 bytes in each thread, and this GPU allows %2.</source>
        <translation>函数的局部变量在每个线程中占 %1 字节，而此 GPU 允许 %2。</translation>
    </message>
    <message>
        <source>Move the large local arrays to memory that the host allocates.</source>
        <translation>请将较大的局部数组移到由主机分配的内存中。</translation>
    </message>
    <message>
        <source>The kernel&apos;s arguments take %1 bytes, and a launch can pass %2.</source>
        <translation>内核参数占 %1 字节，而一次启动最多传递 %2。</translation>
    </message>
    <message>
        <source>Copy the large argument to device memory, and pass a pointer to it.</source>
        <translation>请将较大的参数复制到设备内存，并传递其指针。</translation>
    </message>
    <message>
        <source>The __constant__ variables take %1 bytes together, and NVIDIA GPUs have %2.</source>
        <translation>__constant__ 变量共占 %1 字节，而 NVIDIA GPU 只有 %2。</translation>
    </message>
    <message>
        <source>Declare the largest of them __device__ instead.</source>
        <translation>请将其中最大的改为 __device__。</translation>
    </message>
    <message>
        <source>The function needs %1 registers, and may have %2.</source>
        <translation>函数需要 %1 个寄存器，但最多可用 %2 个。</translation>
    </message>
    <message>
        <source>Lower the kernel&apos;s __launch_bounds__, or split the kernel.</source>
        <translation>请降低内核的 __launch_bounds__，或拆分内核。</translation>
    </message>
    <message>
        <source>This builtin or instruction exists on some GPUs only, and not on %1. The file is compiled for every GPU in &apos;archs&apos;.</source>
        <translation>此内建函数或指令只存在于部分 GPU，%1 上没有。该文件会为 &apos;archs&apos; 中的每个 GPU 编译。</translation>
    </message>
    <message>
        <source>Guard it with &apos;%1&apos; and give the others another path, or remove %2 from &apos;archs&apos;.</source>
        <translation>请用 &apos;%1&apos; 加以保护并为其他 GPU 提供另一条路径，或从 &apos;archs&apos; 中移除 %2。</translation>
    </message>
    <message>
        <source>A variable without __device__ lives in the host&apos;s memory, which device code cannot name.</source>
        <translation>没有 __device__ 的变量位于主机内存中，设备代码无法引用。</translation>
    </message>
    <message>
        <source>Pass its value to the kernel, or declare it constexpr, __constant__ or __device__.</source>
        <translation>请将其值传给内核，或声明为 constexpr、__constant__ 或 __device__。</translation>
    </message>
    <message>
        <source>A function without __device__ is compiled for the host only, so device code cannot call it.</source>
        <translation>没有 __device__ 的函数只为主机编译，设备代码无法调用。</translation>
    </message>
    <message>
        <source>The function belongs to a host library: call it from host code, and pass its result to the kernel.</source>
        <translation>该函数属于主机库：请在主机代码中调用，并把结果传给内核。</translation>
    </message>
    <message>
        <source>Mark the function __host__ __device__.</source>
        <translation>请将函数标记为 __host__ __device__。</translation>
    </message>
    <message>
        <source>A __device__ function is compiled for the GPU only, so host code cannot call it.</source>
        <translation>__device__ 函数只为 GPU 编译，主机代码无法调用。</translation>
    </message>
    <message>
        <source>%1 is an option for the CPU, and &apos;flags&apos; go to the GPU&apos;s compile too.</source>
        <translation>%1 是 CPU 的选项，而 &apos;flags&apos; 也会用于 GPU 的编译。</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; from &apos;flags&apos; to &apos;host_flags&apos;.</source>
        <translation>请将 &quot;%1&quot; 从 &apos;flags&apos; 移到 &apos;host_flags&apos;。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to NVIDIA&apos;s CUDA, and this file is compiled for AMD GPUs.</source>
        <translation>&apos;%1&apos; 属于 NVIDIA 的 CUDA，而此文件是为 AMD GPU 编译的。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to AMD&apos;s HIP, and this file is compiled for NVIDIA GPUs.</source>
        <translation>&apos;%1&apos; 属于 AMD 的 HIP，而此文件是为 NVIDIA GPU 编译的。</translation>
    </message>
    <message>
        <source>This inline assembly is for the other vendor&apos;s GPUs, and the file is compiled for %1.</source>
        <translation>此内联汇编用于另一厂商的 GPU，而该文件是为 %1 编译的。</translation>
    </message>
    <message>
        <source>Keep it under &apos;#ifdef %1&apos;, and give this GPU another path.</source>
        <translation>请将其置于 &apos;#ifdef %1&apos; 之下，并为此 GPU 提供另一条路径。</translation>
    </message>
    <message>
        <source>Unlike CUDA&apos;s, HIP&apos;s keywords and functions come from a header that each file must include.</source>
        <translation>与 CUDA 不同，HIP 的关键字和函数来自每个文件都必须包含的头文件。</translation>
    </message>
    <message>
        <source>Add &apos;#include &lt;hip/hip_runtime.h&gt;&apos; at the top of %1.</source>
        <translation>请在 %1 开头添加 &apos;#include &lt;hip/hip_runtime.h&gt;&apos;。</translation>
    </message>
    <message>
        <source>%1 holds HIP or CUDA code, but its model is &apos;%2&apos;.</source>
        <translation>%1 含有 HIP 或 CUDA 代码，但其模型是 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>Set model = &quot;hip&quot; or &quot;cuda&quot;, and &apos;archs&apos;, in %1.</source>
        <translation>请在 %1 中设置 model = &quot;hip&quot; 或 &quot;cuda&quot;，以及 &apos;archs&apos;。</translation>
    </message>
    <message>
        <source>Set model = &quot;%1&quot; in %2.</source>
        <translation>请在 %2 中设置 model = &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>The project has this header in &apos;%1&apos;, which is not searched.</source>
        <translation>项目的 &apos;%1&apos; 中有此头文件，但该处不在搜索范围内。</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot; to &apos;%2&apos; in %3.</source>
        <translation>请在 %3 中将 &quot;%1&quot; 加入 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>No library has this symbol. The device link of clang&apos;s classic driver, or of nvcc, makes it for each rdc object, and this object did not take part in one.</source>
        <translation>没有任何库含有此符号。clang 经典驱动或 nvcc 的设备链接会为每个 rdc 目标文件生成它，而此目标文件未参与设备链接。</translation>
    </message>
    <message>
        <source>List the object or archive in &apos;objects&apos;, not in &apos;libraries&apos; or &apos;link_flags&apos;, so that Fatline links its device code. All rdc inputs must come from one &apos;driver&apos;.</source>
        <translation>请将目标文件或归档列入 &apos;objects&apos;，而不是 &apos;libraries&apos; 或 &apos;link_flags&apos;，以便 Fatline 链接其设备代码。所有 rdc 输入必须来自同一个 &apos;driver&apos;。</translation>
    </message>
    <message>
        <source>The library &apos;%1&apos; is linked but lacks this symbol, so it is from another release than the headers.</source>
        <translation>库 &apos;%1&apos; 已链接但缺少此符号，说明它与头文件不是同一版本。</translation>
    </message>
    <message>
        <source>Point &apos;include_dirs&apos;, &apos;library_dirs&apos; and the SDK folders at one release.</source>
        <translation>请让 &apos;include_dirs&apos;、&apos;library_dirs&apos; 和 SDK 文件夹指向同一版本。</translation>
    </message>
    <message>
        <source>It is part of the library &apos;%1&apos;, which is not linked.</source>
        <translation>它属于库 &apos;%1&apos;，而该库未被链接。</translation>
    </message>
    <message>
        <source>Target &apos;%1&apos; is an executable, and none of its files defines main.</source>
        <translation>目标 &apos;%1&apos; 是可执行文件，但其文件均未定义 main。</translation>
    </message>
    <message>
        <source>Add the file with main to &apos;sources&apos;, or set type = &quot;static&quot; in %1 if it is a library.</source>
        <translation>请将含 main 的文件加入 &apos;sources&apos;；若它是库，请在 %1 中设置 type = &quot;static&quot;。</translation>
    </message>
    <message>
        <source>%1 is compiled as C, and C++ code asks for the function by its C++ name.</source>
        <translation>%1 按 C 编译，而 C++ 代码以 C++ 名称引用该函数。</translation>
    </message>
    <message>
        <source>Declare it extern &quot;C&quot; in the C++ code.</source>
        <translation>请在 C++ 代码中将其声明为 extern &quot;C&quot;。</translation>
    </message>
    <message>
        <source>Target &apos;%1&apos; defines it, and is not linked into &apos;%2&apos;.</source>
        <translation>目标 &apos;%1&apos; 定义了它，但未链接到 &apos;%2&apos; 中。</translation>
    </message>
    <message>
        <source>The linker looked for lib%1.so and lib%1.a in &apos;library_dirs&apos; and the system&apos;s folders.</source>
        <translation>链接器已在 &apos;library_dirs&apos; 和系统文件夹中查找 lib%1.so 和 lib%1.a。</translation>
    </message>
    <message>
        <source>Install it, or add its folder to &apos;library_dirs&apos;. A target of this project belongs in &apos;uses&apos;, and a file in &apos;objects&apos;.</source>
        <translation>请安装它，或将其文件夹加入 &apos;library_dirs&apos;。本项目的目标应列入 &apos;uses&apos;，文件应列入 &apos;objects&apos;。</translation>
    </message>
    <message>
        <source>The source is most likely right: clang declares a kernel of another file as an ordinary function in PTX, and nvlink refuses that. Linking the device code as bitcode avoids it.</source>
        <translation>源代码很可能没有问题：clang 在 PTX 中把其他文件的内核声明为普通函数，而 nvlink 拒绝这样做。以位码形式链接设备代码可避免此问题。</translation>
    </message>
    <message>
        <source>Add &quot;-foffload-lto&quot; to &apos;flags&apos; and &apos;link_flags&apos; in %1.</source>
        <translation>请在 %1 中将 &quot;-foffload-lto&quot; 加入 &apos;flags&apos; 和 &apos;link_flags&apos;。</translation>
    </message>
    <message>
        <source>An input was built with another CUDA release than the one that links it.</source>
        <translation>某个输入所用的 CUDA 版本与链接它的版本不同。</translation>
    </message>
    <message>
        <source>Set &apos;cuda_path&apos; to the toolkit that built it, or rebuild it with this one.</source>
        <translation>请将 &apos;cuda_path&apos; 设为构建它的工具包，或用当前工具包重新构建。</translation>
    </message>
    <message>
        <source>The code is PTX %1, and this toolkit&apos;s ptxas reads up to %2.</source>
        <translation>代码是 PTX %1，而此工具包的 ptxas 最高支持 %2。</translation>
    </message>
    <message>
        <source>Set &apos;cuda_path&apos; to a newer toolkit, and remove any flag that chooses the PTX version.</source>
        <translation>请将 &apos;cuda_path&apos; 设为更新的工具包，并移除指定 PTX 版本的标志。</translation>
    </message>
    <message>
        <source>The inputs were compiled for different AMD code object versions.</source>
        <translation>各输入是为不同的 AMD 代码对象版本编译的。</translation>
    </message>
    <message>
        <source>Build all of them with one clang and the same -mcode-object-version in &apos;flags&apos;.</source>
        <translation>请用同一个 clang，并在 &apos;flags&apos; 中使用相同的 -mcode-object-version 构建全部输入。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from the device libraries, and %2 leaves them out.</source>
        <translation>&apos;%1&apos; 来自设备库，而 %2 排除了设备库。</translation>
    </message>
    <message>
        <source>Remove %1 from %2.</source>
        <translation>请从 %2 中移除 %1。</translation>
    </message>
    <message>
        <source>Set &apos;toolchain&apos; and the SDK folders (&apos;hip_path&apos;, &apos;device_lib_path&apos;, &apos;cuda_path&apos;, &apos;openmp_path&apos;) to one release; &apos;fatline doctor&apos; lists what is installed. Rebuild prebuilt objects with it.</source>
        <translation>请将 &apos;toolchain&apos; 和 SDK 文件夹（&apos;hip_path&apos;、&apos;device_lib_path&apos;、&apos;cuda_path&apos;、&apos;openmp_path&apos;）设为同一版本；&apos;fatline doctor&apos; 可列出已安装的内容。并用它重新构建预构建的目标文件。</translation>
    </message>
    <message>
        <source>The definition is in %1. Without relocatable device code (rdc), the device code of each file is linked alone, so one file cannot use another&apos;s.</source>
        <translation>定义位于 %1。没有可重定位设备代码 (rdc) 时，每个文件的设备代码单独链接，文件之间无法互相使用。</translation>
    </message>
    <message>
        <source>Set rdc = true in %1.</source>
        <translation>请在 %1 中设置 rdc = true。</translation>
    </message>
    <message>
        <source>The definition is in %1, but its device code is already final, so no other device code can link to it.</source>
        <translation>定义位于 %1，但其设备代码已是成品，其他设备代码无法再与之链接。</translation>
    </message>
    <message>
        <source>Set device_link = false in %1.</source>
        <translation>请在 %1 中设置 device_link = false。</translation>
    </message>
    <message>
        <source>Rebuild %1 with -fgpu-rdc.</source>
        <translation>请用 -fgpu-rdc 重新构建 %1。</translation>
    </message>
    <message>
        <source>%1 is compiled for %2 too, but defines it only for %3: an #if leaves it out.</source>
        <translation>%1 也为 %2 编译，但只为 %3 定义了它：某个 #if 将其排除。</translation>
    </message>
    <message>
        <source>Define it for %1 too, or put its uses under the same condition.</source>
        <translation>请也为 %1 定义它，或将其使用处置于相同条件之下。</translation>
    </message>
    <message>
        <source>%1 defines it for %2, and has no code for %3.</source>
        <translation>%1 为 %2 定义了它，但没有 %3 的代码。</translation>
    </message>
    <message>
        <source>Rebuild %1 for %2 too, or remove %2 from &apos;archs&apos;.</source>
        <translation>请也为 %2 重新构建 %1，或从 &apos;archs&apos; 中移除 %2。</translation>
    </message>
    <message>
        <source>Device code asks for &apos;%1&apos;, but what %2 defines is &apos;%3&apos;.</source>
        <translation>设备代码需要 &apos;%1&apos;，但 %2 定义的是 &apos;%3&apos;。</translation>
    </message>
    <message>
        <source>Make the declaration agree with the definition in its parameters, its namespace and extern &quot;C&quot;; a template needs its definition in the header.</source>
        <translation>请使声明与定义在参数、命名空间和 extern &quot;C&quot; 上保持一致；模板的定义必须放在头文件中。</translation>
    </message>
    <message>
        <source>Its definition in %1 is static, so only that file can use it.</source>
        <translation>它在 %1 中的定义是 static 的，只有该文件可以使用。</translation>
    </message>
    <message>
        <source>Remove &apos;static&apos; from the definition.</source>
        <translation>请从定义中移除 &apos;static&apos;。</translation>
    </message>
    <message>
        <source>It is defined in %1, which is compiled for the host only.</source>
        <translation>它定义在 %1 中，而该文件只为主机编译。</translation>
    </message>
    <message>
        <source>Move it to a file with device code, or set &apos;model&apos; in %1.</source>
        <translation>请将其移到含设备代码的文件中，或在 %1 中设置 &apos;model&apos;。</translation>
    </message>
    <message>
        <source>Its definition in %1 is not marked as device code, so it exists on the host only.</source>
        <translation>它在 %1 中的定义未标记为设备代码，因此只存在于主机上。</translation>
    </message>
    <message>
        <source>Put the definition between &apos;#pragma omp declare target&apos; and &apos;#pragma omp end declare target&apos;.</source>
        <translation>请将定义放在 &apos;#pragma omp declare target&apos; 与 &apos;#pragma omp end declare target&apos; 之间。</translation>
    </message>
    <message>
        <source>Mark the definition __host__ __device__.</source>
        <translation>请将定义标记为 __host__ __device__。</translation>
    </message>
    <message>
        <source>With device_link = true the link is partial only for the host: the device link is final, so it needs every device symbol now. Host code that names a device variable counts as a use.</source>
        <translation>使用 device_link = true 时，只有主机侧是部分链接：设备链接是最终的，因此现在就需要所有设备符号。主机代码引用设备变量也算作使用。</translation>
    </message>
    <message>
        <source>Add the file that defines it to &apos;sources&apos; or &apos;objects&apos; in %1, or set device_link = false and leave the device link to the program.</source>
        <translation>请在 %1 中将定义它的文件加入 &apos;sources&apos; 或 &apos;objects&apos;，或设置 device_link = false，把设备链接留给程序。</translation>
    </message>
    <message>
        <source>This file does not define it, and without relocatable device code (rdc) its device code is linked alone. No definition was recognised in the other sources either.</source>
        <translation>此文件未定义它，而没有可重定位设备代码 (rdc) 时其设备代码单独链接。其他源文件中也未识别到定义。</translation>
    </message>
    <message>
        <source>Define it in this file or a header. If another file defines it, list that in &apos;sources&apos; and set rdc = true in %1.</source>
        <translation>请在此文件或头文件中定义它。若由其他文件定义，请将该文件列入 &apos;sources&apos; 并在 %1 中设置 rdc = true。</translation>
    </message>
    <message>
        <source>None of the inputs defines it for %1. Host libraries, most of the C library among them, have no device code.</source>
        <translation>没有任何输入为 %1 定义它。主机库（包括 C 库的大部分）没有设备代码。</translation>
    </message>
    <message>
        <source>Add what defines it to &apos;sources&apos;, &apos;objects&apos; or &apos;uses&apos; in %1, or use it from host code only.</source>
        <translation>请在 %1 中将定义它的内容加入 &apos;sources&apos;、&apos;objects&apos; 或 &apos;uses&apos;，或只在主机代码中使用它。</translation>
    </message>
    <message>
        <source>The device code of each of these defines it: %1. With rdc, and always with OpenMP, they are linked together, so only one may.</source>
        <translation>以下各文件的设备代码都定义了它：%1。使用 rdc 时（OpenMP 则始终如此）它们会被链接到一起，因此只能有一个定义。</translation>
    </message>
    <message>
        <source>Keep one definition and declare it in the other files, or make each one static.</source>
        <translation>请保留一个定义并在其他文件中声明它，或将每个都设为 static。</translation>
    </message>
    <message>
        <source>If the definition is in a header, mark it inline or static, or move it to one source. Otherwise leave out one of these files.</source>
        <translation>若定义在头文件中，请标记为 inline 或 static，或移到一个源文件中。否则请去掉其中一个文件。</translation>
    </message>
    <message>
        <source>referenced by %1</source>
        <translation>被 %1 引用</translation>
    </message>
    <message>
        <source>defined in %1</source>
        <translation>定义于 %1</translation>
    </message>
    <message>
        <source>included from here</source>
        <translation>从此处包含</translation>
    </message>
    <message>
        <source>in the generated PTX</source>
        <translation>在生成的 PTX 中</translation>
    </message>
    <message>
        <source>in function &apos;%1&apos; of %2</source>
        <translation>在 %2 的函数 &apos;%1&apos; 中</translation>
    </message>
    <message>
        <source>%1 printed more than can be listed; mend these first</source>
        <translation>%1 的输出过多，无法全部列出；请先修复这些</translation>
    </message>
    <message>
        <source>%1 was ended from outside (%2)</source>
        <translation>%1 被外部终止（%2）</translation>
    </message>
    <message>
        <source>Usually the system ran out of memory, or a limit of the session or the batch job was reached.</source>
        <translation>通常是系统内存耗尽，或达到了会话或批处理作业的限制。</translation>
    </message>
    <message>
        <source>Run fewer jobs at once with -j, or ask for more memory.</source>
        <translation>请用 -j 减少并行作业数，或申请更多内存。</translation>
    </message>
    <message>
        <source>%1 crashed</source>
        <translation>%1 崩溃了</translation>
    </message>
    <message>
        <source>%1 crashed (%2)</source>
        <translation>%1 崩溃了（%2）</translation>
    </message>
    <message>
        <source>This is a fault in the tool, which valid code can trigger too.</source>
        <translation>这是工具本身的缺陷，正确的代码也可能触发。</translation>
    </message>
    <message>
        <source>Try another &apos;opt&apos; level for this code, or another &apos;toolchain&apos;.</source>
        <translation>请为此代码尝试其他 &apos;opt&apos; 级别或其他 &apos;toolchain&apos;。</translation>
    </message>
    <message>
        <source>%1 printed:</source>
        <translation>%1 输出：</translation>
    </message>
    <message>
        <source>%1 failed with exit code %2</source>
        <translation>%1 失败，退出码为 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a GPU that Fatline knows</source>
        <translation>&apos;%1&apos; 不是 Fatline 已知的 GPU</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos; (%2)?</source>
        <translation>是否指 &apos;%1&apos;（%2）？</translation>
    </message>
    <message>
        <source>Name a product, such as MI250 or H100, or an arch, such as gfx90a or sm_90.</source>
        <translation>请指定产品（如 MI250 或 H100）或架构（如 gfx90a 或 sm_90）。</translation>
    </message>
    <message>
        <source>%1 does not cover %2</source>
        <translation>%1 不涵盖 %2</translation>
    </message>
    <message>
        <source>AMD code runs only on the processor that it was built for</source>
        <translation>AMD 代码只能在为其构建的处理器上运行</translation>
    </message>
    <message>
        <source>it needs xnack on (HSA_XNACK=1)</source>
        <translation>需要开启 xnack (HSA_XNACK=1)</translation>
    </message>
    <message>
        <source>it needs xnack off (HSA_XNACK=0)</source>
        <translation>需要关闭 xnack (HSA_XNACK=0)</translation>
    </message>
    <message>
        <source>it needs SRAM ECC on</source>
        <translation>需要开启 SRAM ECC</translation>
    </message>
    <message>
        <source>it needs SRAM ECC off</source>
        <translation>需要关闭 SRAM ECC</translation>
    </message>
    <message>
        <source>it is for a newer GPU</source>
        <translation>用于更新的 GPU</translation>
    </message>
    <message>
        <source>code with the suffix &apos;a&apos; runs only on the processor that it was built for</source>
        <translation>带后缀 &apos;a&apos; 的代码只能在为其构建的处理器上运行</translation>
    </message>
    <message>
        <source>a cubin runs only within its major version</source>
        <translation>cubin 只能在其主版本内运行</translation>
    </message>
    <message>
        <source>code with the suffix &apos;f&apos; runs only within its family</source>
        <translation>带后缀 &apos;f&apos; 的代码只能在其系列内运行</translation>
    </message>
    <message>
        <source>cubins do not carry over to or from a Tegra GPU</source>
        <translation>cubin 不能在 Tegra GPU 与其他 GPU 之间通用</translation>
    </message>
    <message>
        <source>it is for an AMD GPU</source>
        <translation>用于 AMD GPU</translation>
    </message>
    <message>
        <source>it is for an NVIDIA GPU</source>
        <translation>用于 NVIDIA GPU</translation>
    </message>
    <message>
        <source>it is for the CPU</source>
        <translation>用于 CPU</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translation>标量寄存器</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>block size</source>
        <translation>块大小</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>是否指 &apos;%1&apos;？</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a product, not an arch</source>
        <translation>&apos;%1&apos; 是产品，不是架构</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one arch; give each arch as an item of its own</source>
        <translation>&apos;%1&apos; 不是单个架构；请将每个架构单独列为一项</translation>
    </message>
    <message>
        <source>a colon must come before the feature in &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 中的特性前必须有冒号</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nvcc&apos;s name for a virtual arch; clang takes the real one</source>
        <translation>&apos;%1&apos; 是 nvcc 对虚拟架构的称呼；clang 使用真实架构</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an arch; AMD archs look like gfx90a and NVIDIA archs like sm_80</source>
        <translation>&apos;%1&apos; 不是架构；AMD 架构形如 gfx90a，NVIDIA 架构形如 sm_80</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not exist: the suffix &apos;%2&apos; begins with sm_%3</source>
        <translation>&apos;%1&apos; 不存在：后缀 &apos;%2&apos; 从 sm_%3 起才有</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in &apos;%2&apos; is not a feature; there are only xnack and sramecc</source>
        <translation>&apos;%2&apos; 中的 &apos;%1&apos; 不是特性；只有 xnack 和 sramecc</translation>
    </message>
    <message>
        <source>%1 does not have the feature %2</source>
        <translation>%1 没有特性 %2</translation>
    </message>
    <message>
        <source>%1 in &apos;%2&apos; must be followed by + or -</source>
        <translation>&apos;%2&apos; 中的 %1 后面必须跟 + 或 -</translation>
    </message>
    <message>
        <source>Write &apos;%1:%2+&apos; or &apos;%1:%2-&apos;, or &apos;%1&apos; for code that runs either way.</source>
        <translation>请写 &apos;%1:%2+&apos; 或 &apos;%1:%2-&apos;；若两种情况都要运行则写 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names %2 twice</source>
        <translation>&apos;%1&apos; 两次指定了 %2</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be in one binary</source>
        <translation>%1 和 %2 不能放在同一个二进制文件中</translation>
    </message>
    <message>
        <source>For one processor, %1 must be named in every arch or in none.</source>
        <translation>对同一处理器，%1 要么在每个架构中都指定，要么都不指定。</translation>
    </message>
    <message>
        <source>Replace %1 by %2, or keep only %1, which runs with %3 on or off.</source>
        <translation>请将 %1 替换为 %2，或只保留 %1，它在 %3 开或关时都能运行。</translation>
    </message>
    <message>
        <source>an arch cannot be empty</source>
        <translation>架构不能为空</translation>
    </message>
    <message>
        <source>No change in archs, kernels, resources or size.</source>
        <translation>架构、内核、资源和大小均无变化。</translation>
    </message>
    <message>
        <source>Archs: %1 lost, %2 added. Kernels: %3 lost, %4 added, %5 changed.</source>
        <translation>架构：丢失 %1，新增 %2。内核：丢失 %3，新增 %4，更改 %5。</translation>
    </message>
    <message>
        <source>Arch lost</source>
        <translation>架构丢失</translation>
    </message>
    <message>
        <source>Arch added</source>
        <translation>架构新增</translation>
    </message>
    <message>
        <source>Kernel lost</source>
        <translation>内核丢失</translation>
    </message>
    <message>
        <source>Kernel added</source>
        <translation>内核新增</translation>
    </message>
    <message>
        <source>Kernel changed</source>
        <translation>内核更改</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Scalar registers</source>
        <translation>标量寄存器</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>暂存内存</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Wave size</source>
        <translation>波前大小</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Code size</source>
        <translation>代码大小</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Fatline does not know this kind of image</source>
        <translation>Fatline 不认识此类映像</translation>
    </message>
    <message>
        <source>its arch is not recorded, or not one that Fatline knows</source>
        <translation>其架构未记录，或 Fatline 不认识</translation>
    </message>
    <message>
        <source>it loads</source>
        <translation>可以加载</translation>
    </message>
    <message>
        <source>it is compiled when the program starts</source>
        <translation>在程序启动时编译</translation>
    </message>
    <message>
        <source>it would do, but another image of its container is preferred</source>
        <translation>可以使用，但会优先选择同一容器中的另一个映像</translation>
    </message>
    <message>
        <source>it is an input for a device link, which no runtime loads</source>
        <translation>它是设备链接的输入，运行时不会加载</translation>
    </message>
    <message>
        <source>Nothing loads on %1: the file has no device images.</source>
        <translation>%1 上没有可加载的内容：文件没有设备映像。</translation>
    </message>
    <message>
        <source>Nothing loads on %1: the file holds only inputs for a device link.</source>
        <translation>%1 上没有可加载的内容：文件只包含设备链接的输入。</translation>
    </message>
    <message>
        <source>Nothing loads on %1.</source>
        <translation>%1 上没有可加载的内容。</translation>
    </message>
    <message>
        <source>Runs in part on %1: %2 of %3 containers have code for it.</source>
        <translation>可在 %1 上部分运行：%3 个容器中有 %2 个含其代码。</translation>
    </message>
    <message>
        <source>Runs on %1.</source>
        <translation>可在 %1 上运行。</translation>
    </message>
    <message>
        <source>Runs on %1, once it has been compiled at start-up.</source>
        <translation>启动时编译后可在 %1 上运行。</translation>
    </message>
    <message>
        <source>Runs on %1, once %2 of %3 containers have been compiled at start-up.</source>
        <translation>%3 个容器中的 %2 个在启动时编译后，可在 %1 上运行。</translation>
    </message>
    <message>
        <source>The driver must be new enough to compile PTX %1.</source>
        <translation>驱动程序必须足够新，才能编译 PTX %1。</translation>
    </message>
    <message>
        <source>Older HIP runtimes load neither generic code nor SPIR-V.</source>
        <translation>较旧的 HIP 运行时既不加载通用代码，也不加载 SPIR-V。</translation>
    </message>
    <message>
        <source>A kernel from one of the other containers fails when it is launched. Libraries that choose their kernels by GPU are like this by design.</source>
        <translation>其他容器中的内核在启动时会失败。按 GPU 选择内核的库本来就是这样设计的。</translation>
    </message>
    <message>
        <source>This assumes xnack off, as is usual. With HSA_XNACK=1, %1 of %2 containers have code for it.</source>
        <translation>此处按通常情况假定 xnack 关闭。使用 HSA_XNACK=1 时，%2 个容器中有 %1 个含其代码。</translation>
    </message>
    <message>
        <source>%1 is not in Fatline&apos;s catalogue, so only the general rules were applied.</source>
        <translation>%1 不在 Fatline 的目录中，因此只应用了一般规则。</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>there is not enough memory for %1</source>
        <translation>内存不足，无法容纳 %1</translation>
    </message>
    <message>
        <source>it has become shorter since it was opened</source>
        <translation>它在打开后变短了</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>Fatline cannot disassemble code for &apos;%1&apos;</source>
        <translation>Fatline 无法反汇编 &apos;%1&apos; 的代码</translation>
    </message>
    <message>
        <source>showing SASS needs NVIDIA&apos;s nvdisasm, which was not found</source>
        <translation>显示 SASS 需要 NVIDIA 的 nvdisasm，但未找到</translation>
    </message>
    <message>
        <source>Install it (it is part of the CUDA toolkit), and put it on PATH or set CUDA_PATH.</source>
        <translation>请安装它（属于 CUDA 工具包），并加入 PATH 或设置 CUDA_PATH。</translation>
    </message>
    <message>
        <source>nvdisasm failed: %1</source>
        <translation>nvdisasm 失败：%1</translation>
    </message>
    <message>
        <source>Fatline cannot show the code of an image of the kind &apos;%1&apos;</source>
        <translation>Fatline 无法显示 &apos;%1&apos; 类映像的代码</translation>
    </message>
    <message>
        <source>Extract the image, and use a tool that can.</source>
        <translation>请提取映像，并使用支持它的工具。</translation>
    </message>
    <message>
        <source>the image has no code for &apos;%1&apos;</source>
        <translation>映像中没有 &apos;%1&apos; 的代码</translation>
    </message>
    <message>
        <source>LLVM cannot read this bitcode: %1</source>
        <translation>LLVM 无法读取此位码：%1</translation>
    </message>
    <message>
        <source>the bitcode is damaged: %1</source>
        <translation>位码已损坏：%1</translation>
    </message>
    <message>
        <source>LLVM&apos;s reader fails on it</source>
        <translation>LLVM 的读取器处理失败</translation>
    </message>
    <message>
        <source>the bundle&apos;s header is cut short or damaged</source>
        <translation>捆绑包的头部被截断或已损坏</translation>
    </message>
    <message>
        <source>the bundle claims %1 entries, more than it has room for</source>
        <translation>捆绑包声称有 %1 个条目，超出其容量</translation>
    </message>
    <message>
        <source>the container has more than %1 entries</source>
        <translation>容器的条目超过 %1 个</translation>
    </message>
    <message>
        <source>entry %1 of the container is cut short or damaged</source>
        <translation>容器的第 %1 个条目被截断或已损坏</translation>
    </message>
    <message>
        <source>the entry &apos;%1&apos; claims %2 bytes at offset %3, but only %4 bytes are there</source>
        <translation>条目 &apos;%1&apos; 声称在偏移 %3 处有 %2 字节，但只有 %4 字节</translation>
    </message>
    <message>
        <source>Fatline does not know compressed bundles of version %1 with method %2</source>
        <translation>Fatline 不认识版本 %1、方法 %2 的压缩捆绑包</translation>
    </message>
    <message>
        <source>the container claims %1 bytes, but %2 are there</source>
        <translation>容器声称有 %1 字节，但实际为 %2</translation>
    </message>
    <message>
        <source>the %1 data is damaged: %2</source>
        <translation>%1 数据已损坏：%2</translation>
    </message>
    <message>
        <source>it does not decode</source>
        <translation>无法解码</translation>
    </message>
    <message>
        <source>it does not expand to the stated %1 bytes</source>
        <translation>解压后不是所声明的 %1 字节</translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation>校验和错误</translation>
    </message>
    <message>
        <source>it would expand to %1; the limit is %2</source>
        <translation>解压后将达 %1；上限为 %2</translation>
    </message>
    <message>
        <source>%1 bytes of %2 data cannot expand to the stated %3 bytes</source>
        <translation>%1 字节的 %2 数据不可能解压为所声明的 %3 字节</translation>
    </message>
    <message>
        <source>it claims %1 compressed bytes, but %2 are there</source>
        <translation>声称有 %1 个压缩字节，但实际为 %2</translation>
    </message>
    <message>
        <source>the container&apos;s header is cut short</source>
        <translation>容器的头部被截断</translation>
    </message>
    <message>
        <source>Fatline does not know fatbins of version %1</source>
        <translation>Fatline 不认识版本 %1 的 fatbin</translation>
    </message>
    <message>
        <source>the fatbin&apos;s header is damaged</source>
        <translation>fatbin 的头部已损坏</translation>
    </message>
    <message>
        <source>entry %1 of the fatbin: %2</source>
        <translation>fatbin 的第 %1 个条目：%2</translation>
    </message>
    <message>
        <source>no container begins here; the bytes are %1</source>
        <translation>此处不是容器的开头；字节为 %1</translation>
    </message>
    <message>
        <source>the file has more than %1 images; the rest are not listed</source>
        <translation>文件的映像超过 %1 个；其余未列出</translation>
    </message>
    <message>
        <source>the image for %1 is of no kind that Fatline knows, and may be damaged</source>
        <translation>%1 的映像不是 Fatline 已知的类型，可能已损坏</translation>
    </message>
    <message>
        <source>the rest of the file is not read after %1 problems</source>
        <translation>出现 %1 个问题后不再读取文件的其余部分</translation>
    </message>
    <message>
        <source>archives and containers are nested more than %1 deep</source>
        <translation>归档和容器的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the offload binary&apos;s list of %1 strings at offset %2 does not fit in it</source>
        <translation>卸载二进制在偏移 %2 处的 %1 个字符串的列表超出其范围</translation>
    </message>
    <message>
        <source>a string of the offload binary lies outside it</source>
        <translation>卸载二进制的某个字符串超出其范围</translation>
    </message>
    <message>
        <source>Fatline does not know offload binaries of version %1</source>
        <translation>Fatline 不认识版本 %1 的卸载二进制</translation>
    </message>
    <message>
        <source>member %1, section %2, offset %3: %4</source>
        <translation>成员 %1，节 %2，偏移 %3：%4</translation>
    </message>
    <message>
        <source>member %1, offset %2: %3</source>
        <translation>成员 %1，偏移 %2：%3</translation>
    </message>
    <message>
        <source>section %1, offset %2: %3</source>
        <translation>节 %1，偏移 %2：%3</translation>
    </message>
    <message>
        <source>offset %1: %2</source>
        <translation>偏移 %1：%2</translation>
    </message>
    <message>
        <source>the image has %1; the limit is %2</source>
        <translation>映像大小为 %1；上限为 %2</translation>
    </message>
    <message>
        <source>the image does not begin with an ELF header</source>
        <translation>映像不以 ELF 头开始</translation>
    </message>
    <message>
        <source>Fatline cannot look inside an image of the kind &apos;%1&apos;</source>
        <translation>Fatline 无法查看 &apos;%1&apos; 类映像的内部</translation>
    </message>
    <message>
        <source>the file is cut short or damaged: %1</source>
        <translation>文件被截断或已损坏：%1</translation>
    </message>
    <message>
        <source>the file has no section table</source>
        <translation>文件没有节表</translation>
    </message>
    <message>
        <source>Scan the whole file for containers (--scan).</source>
        <translation>请扫描整个文件以查找容器 (--scan)。</translation>
    </message>
    <message>
        <source>the device code was moved out of this file, into a .kpack file or by stripping</source>
        <translation>设备代码已移出此文件（移入 .kpack 文件或被剥离）</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>this is not a kind of file that Fatline can inspect</source>
        <translation>Fatline 无法检查此类文件</translation>
    </message>
    <message>
        <source>Fatline reads ELF, COFF and PE files, archives, LLVM bitcode, offload bundles and binaries, fatbins, cubins, PTX and AMD code objects.</source>
        <translation>Fatline 可读取 ELF、COFF 和 PE 文件、归档、LLVM 位码、卸载捆绑包和卸载二进制、fatbin、cubin、PTX 以及 AMD 代码对象。</translation>
    </message>
    <message>
        <source>a note of the code object is cut short</source>
        <translation>代码对象的某个注记被截断</translation>
    </message>
    <message>
        <source>Fatline cannot read the kernels of code object version 2</source>
        <translation>Fatline 无法读取代码对象版本 2 的内核</translation>
    </message>
    <message>
        <source>the code object&apos;s kernel metadata is damaged</source>
        <translation>代码对象的内核元数据已损坏</translation>
    </message>
    <message>
        <source>a block is cut short or damaged</source>
        <translation>某个块被截断或已损坏</translation>
    </message>
    <message>
        <source>the cubin&apos;s section %1 is damaged</source>
        <translation>cubin 的节 %1 已损坏</translation>
    </message>
    <message>
        <source>the image&apos;s section table, at its offset %1, is cut short or damaged</source>
        <translation>映像在偏移 %1 处的节表被截断或已损坏</translation>
    </message>
    <message>
        <source>section %1 of the image lies outside it</source>
        <translation>映像的节 %1 超出其范围</translation>
    </message>
    <message>
        <source>the image&apos;s symbol table is damaged</source>
        <translation>映像的符号表已损坏</translation>
    </message>
    <message>
        <source>Fatline reads only 64-bit little-endian ELF images</source>
        <translation>Fatline 只读取 64 位小端 ELF 映像</translation>
    </message>
    <message>
        <source>the PTX does not begin with .version and .target</source>
        <translation>PTX 不以 .version 和 .target 开始</translation>
    </message>
    <message>
        <source>the PTX ends within the declaration at line %1</source>
        <translation>PTX 在第 %1 行的声明中途结束</translation>
    </message>
    <message>
        <source>the unit ID is pinned, so that it does not change with the other settings</source>
        <translation>单元 ID 已固定，不随其他设置变化</translation>
    </message>
    <message>
        <source>a code-generation level applies only to code that the linker generates</source>
        <translation>代码生成级别只适用于链接器生成的代码</translation>
    </message>
    <message>
        <source>AMD code is linked as bitcode, so that calls between files get the right resources</source>
        <translation>AMD 代码以位码链接，使跨文件调用获得正确的资源</translation>
    </message>
    <message>
        <source>a library named in a pragma is for the host</source>
        <translation>pragma 中指定的库用于主机</translation>
    </message>
    <message>
        <source>clang&apos;s suggested corrections can then be applied</source>
        <translation>这样便可应用 clang 建议的更正</translation>
    </message>
    <message>
        <source>a file that this job reads or writes</source>
        <translation>此作业读取或写出的文件</translation>
    </message>
    <message>
        <source>the host&apos;s and the devices&apos; flags lead to different steps</source>
        <translation>主机与设备的标志导致不同的步骤</translation>
    </message>
    <message>
        <source>one driver command cannot give each side its own settings</source>
        <translation>单条驱动命令无法为每一侧使用各自的设置</translation>
    </message>
    <message>
        <source>Remove the flag that adds or changes the step, or give the host and all archs the same settings.</source>
        <translation>请移除添加或更改该步骤的标志，或让主机和所有架构使用相同的设置。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is left out of NVIDIA device links, because nvlink rejects it</source>
        <translation>&apos;%1&apos; 不用于 NVIDIA 设备链接，因为 nvlink 会拒绝它</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is left out of the link for the CPU plugin, which runs no LTO</source>
        <translation>&apos;%1&apos; 不用于 CPU 插件的链接，该链接不运行 LTO</translation>
    </message>
    <message>
        <source>%1 and %2 have different device-link settings, which this link cannot apply</source>
        <translation>%1 和 %2 的设备链接设置不同，此链接无法应用</translation>
    </message>
    <message>
        <source>clang-linker-wrapper and nvcc take their level and linker arguments for a whole vendor, not for one arch.</source>
        <translation>clang-linker-wrapper 和 nvcc 的级别与链接器参数针对整个厂商，而非单个架构。</translation>
    </message>
    <message>
        <source>Give device_opt, codegen_opt and offload_linker_args in the table of the device triple, or make a target for each arch.</source>
        <translation>请在设备三元组的表中给出 device_opt、codegen_opt 和 offload_linker_args，或为每个架构建立一个目标。</translation>
    </message>
    <message>
        <source>Set driver = &quot;classic&quot;, which links each arch on its own.</source>
        <translation>请设置 driver = &quot;classic&quot;，它会单独链接每个架构。</translation>
    </message>
    <message>
        <source>below -O2, this clang cannot link its OpenMP device runtime; code compiled with -O0 stays unoptimised</source>
        <translation>低于 -O2 时此 clang 无法链接其 OpenMP 设备运行时；以 -O0 编译的代码仍不优化</translation>
    </message>
    <message>
        <source>this clang&apos;s wrapper cannot generate code at this level, so lld does</source>
        <translation>此 clang 的包装器无法在该级别生成代码，因此由 lld 生成</translation>
    </message>
    <message>
        <source>at -O0 this linker crashes on unused functions</source>
        <translation>在 -O0 下此链接器遇到未使用的函数会崩溃</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reaches no device linker</source>
        <translation>&apos;%1&apos; 未到达任何设备链接器</translation>
    </message>
    <message>
        <source>Remove it, or give it to the target that links the device code.</source>
        <translation>请移除它，或交给链接设备代码的目标。</translation>
    </message>
    <message>
        <source>Without rdc, CUDA code goes from ptxas straight into the object, and nvlink does not run.</source>
        <translation>没有 rdc 时，CUDA 代码从 ptxas 直接进入目标文件，nvlink 不会运行。</translation>
    </message>
    <message>
        <source>Set rdc = true, or remove it.</source>
        <translation>请设置 rdc = true，或移除它。</translation>
    </message>
    <message>
        <source>clang did not print the file that embeds the device code</source>
        <translation>clang 未输出嵌入设备代码的文件</translation>
    </message>
    <message>
        <source>Correct or remove &apos;%1&apos; in &apos;%2&apos;.</source>
        <translation>请更正或移除 &apos;%2&apos; 中的 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Set FATLINE_CACHE_DIR to a folder that you can write to.</source>
        <translation>请将 FATLINE_CACHE_DIR 设为可写的文件夹。</translation>
    </message>
    <message>
        <source>clang would run nothing with these settings</source>
        <translation>在这些设置下 clang 不会运行任何步骤</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be given in &apos;%2&apos;</source>
        <translation>&apos;%1&apos; 不能用在 &apos;%2&apos; 中</translation>
    </message>
    <message>
        <source>It changes what the compiler makes, so the link that Fatline plans would not fit, and could lose kernels.</source>
        <translation>它会改变编译器的产物，使 Fatline 规划的链接不再匹配，并可能丢失内核。</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>请移除它。</translation>
    </message>
    <message>
        <source>Remove it, and use the setting &apos;%1&apos;.</source>
        <translation>请移除它，改用设置 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no code that %2 can use</source>
        <translation>&apos;%1&apos; 没有 %2 可用的代码</translation>
    </message>
    <message>
        <source>It holds %1. Code that is built with a feature on or off serves only that same setting, and the linker would skip it without a word.</source>
        <translation>它包含 %1。以特性开或关构建的代码只适用于相同设置，链接器会不加提示地跳过它。</translation>
    </message>
    <message>
        <source>It holds only %1, so on that GPU its kernels and device functions would be missing.</source>
        <translation>它只包含 %1，因此在该 GPU 上会缺少其内核和设备函数。</translation>
    </message>
    <message>
        <source>Build &apos;%1&apos; for %2 too, or set this target&apos;s archs to %3.</source>
        <translation>请也为 %2 构建 &apos;%1&apos;，或将此目标的 archs 设为 %3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from the classic offload driver, but this link uses the new one</source>
        <translation>&apos;%1&apos; 来自经典卸载驱动，但此链接使用新驱动</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from the new offload driver, but this link uses the classic one</source>
        <translation>&apos;%1&apos; 来自新卸载驱动，但此链接使用经典驱动</translation>
    </message>
    <message>
        <source>Each driver packs relocatable device code in its own way, and drops or cannot link the other&apos;s.</source>
        <translation>两种驱动打包可重定位设备代码的方式不同，会丢弃或无法链接对方的代码。</translation>
    </message>
    <message>
        <source>Set driver = &quot;%1&quot; in &apos;%2&apos; too, or device_link = true to finish its device code there.</source>
        <translation>请在 &apos;%2&apos; 中也设置 driver = &quot;%1&quot;，或设置 device_link = true 以在那里完成其设备代码。</translation>
    </message>
    <message>
        <source>Set driver = &quot;%1&quot;, or rebuild &apos;%2&apos; with the other driver.</source>
        <translation>请设置 driver = &quot;%1&quot;，或用另一种驱动重新构建 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>Rebuild &apos;%1&apos; with the other driver, or give it a static target of its own with device_link = true.</source>
        <translation>请用另一种驱动重新构建 &apos;%1&apos;，或为它单独建立 device_link = true 的静态目标。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was compiled by clang %2, but this link uses clang %3</source>
        <translation>&apos;%1&apos; 由 clang %2 编译，但此链接使用 clang %3</translation>
    </message>
    <message>
        <source>Relocatable device code is linked as LLVM bitcode, which must all come from one major version.</source>
        <translation>可重定位设备代码以 LLVM 位码链接，必须全部来自同一主版本。</translation>
    </message>
    <message>
        <source>Rebuild &apos;%1&apos; with clang %2.</source>
        <translation>请用 clang %2 重新构建 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Set toolchain = &quot;%1&quot;, or rebuild &apos;%2&apos; with clang %3.</source>
        <translation>请设置 toolchain = &quot;%1&quot;，或用 clang %3 重新构建 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>C++ code needs its standard library</source>
        <translation>C++ 代码需要其标准库</translation>
    </message>
    <message>
        <source>the linker would pass over the device code in this archive</source>
        <translation>链接器会略过此归档中的设备代码</translation>
    </message>
    <message>
        <source>clang adds the OpenMP offload runtime only to a full device link</source>
        <translation>clang 只在完整的设备链接中添加 OpenMP 卸载运行时</translation>
    </message>
    <message>
        <source>the program must find the project&apos;s shared libraries beside it</source>
        <translation>程序必须能在其旁边找到项目的共享库</translation>
    </message>
    <message>
        <source>the inputs hold device code from the new driver</source>
        <translation>输入含有来自新驱动的设备代码</translation>
    </message>
    <message>
        <source>the wrapper would link one arch after another</source>
        <translation>包装器会逐个链接各架构</translation>
    </message>
    <message>
        <source>the inputs hold device code from the classic driver</source>
        <translation>输入含有来自经典驱动的设备代码</translation>
    </message>
    <message>
        <source>relocatable CUDA code from the classic driver can be linked only by nvcc, which was not found</source>
        <translation>来自经典驱动的可重定位 CUDA 代码只能由 nvcc 链接，但未找到 nvcc</translation>
    </message>
    <message>
        <source>Install nvcc, or compile the code with driver = &quot;new&quot;.</source>
        <translation>请安装 nvcc，或用 driver = &quot;new&quot; 编译代码。</translation>
    </message>
    <message>
        <source>OpenMP has no classic offload driver</source>
        <translation>OpenMP 没有经典卸载驱动</translation>
    </message>
    <message>
        <source>Set driver = &quot;auto&quot;.</source>
        <translation>请设置 driver = &quot;auto&quot;。</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>shared headers are parsed once</source>
        <translation>共用头文件只解析一次</translation>
    </message>
    <message>
        <source>each job lists the headers that it reads</source>
        <translation>每个作业列出其读取的头文件</translation>
    </message>
    <message>
        <source>a command of Fatline&apos;s own, not the driver&apos;s</source>
        <translation>Fatline 自己的命令，而非驱动程序的</translation>
    </message>
    <message>
        <source>code generation is skipped while the bitcode stays the same</source>
        <translation>位码不变时跳过代码生成</translation>
    </message>
    <message>
        <source>the inputs are bitcode</source>
        <translation>输入是位码</translation>
    </message>
    <message>
        <source>this target needs &apos;%1&apos;, which was not found</source>
        <translation>此目标需要 &apos;%1&apos;，但未找到</translation>
    </message>
    <message>
        <source>Install LLVM&apos;s tools (Debian: llvm-%1 and clang-tools-%1).</source>
        <translation>请安装 LLVM 工具（Debian：llvm-%1 和 clang-tools-%1）。</translation>
    </message>
    <message>
        <source>a standalone library or object is for one arch</source>
        <translation>独立的库或目标文件只能用于一个架构</translation>
    </message>
    <message>
        <source>Give it one arch, or list its sources in the target that links them.</source>
        <translation>请只指定一个架构，或将其源文件列入链接它们的目标。</translation>
    </message>
    <message>
        <source>Give it &apos;sources&apos;, &apos;objects&apos; or &apos;uses&apos;.</source>
        <translation>请为它指定 &apos;sources&apos;、&apos;objects&apos; 或 &apos;uses&apos;。</translation>
    </message>
    <message>
        <source>with rdc no PTX is embedded, so this runs only on the GPU generations in &apos;archs&apos;</source>
        <translation>使用 rdc 时不嵌入 PTX，因此只能在 &apos;archs&apos; 中的各代 GPU 上运行</translation>
    </message>
    <message>
        <source>relocatable device code from several files cannot be merged into one object</source>
        <translation>多个文件的可重定位设备代码无法合并为一个目标文件</translation>
    </message>
    <message>
        <source>Set device_link = true to finish the device code here, or type = &quot;static&quot; to leave it to a later link.</source>
        <translation>请设置 device_link = true 在此完成设备代码，或设置 type = &quot;static&quot; 留给以后的链接。</translation>
    </message>
    <message>
        <source>a target of type &apos;device&apos; needs device code in exactly one model</source>
        <translation>类型为 &apos;device&apos; 的目标需要恰好一种模型的设备代码</translation>
    </message>
    <message>
        <source>Give it HIP, CUDA or OpenMP sources, and only one of these.</source>
        <translation>请为它提供 HIP、CUDA 或 OpenMP 源文件，且只能是其中一种。</translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos;: %2</source>
        <translation>无法写入 &apos;%1&apos;：%2</translation>
    </message>
    <message>
        <source>stopped while waiting for &apos;%1&apos;</source>
        <translation>等待 &apos;%1&apos; 时被停止</translation>
    </message>
    <message>
        <source>cannot start &apos;%1&apos;: %2</source>
        <translation>无法启动 &apos;%1&apos;：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a device triple; did you mean &apos;%2&apos;?</source>
        <translation>&apos;%1&apos; 不是设备三元组；是否指 &apos;%2&apos;？</translation>
    </message>
    <message>
        <source>&apos;%1&apos; searches more than the limit of %2 files</source>
        <translation>&apos;%1&apos; 搜索的文件超过上限 %2 个</translation>
    </message>
    <message>
        <source>the link &apos;%1&apos; leads back to itself, so it is not followed</source>
        <translation>链接 &apos;%1&apos; 指回自身，因此不予跟随</translation>
    </message>
    <message>
        <source>&apos;version&apos; is the number of the file&apos;s format, not the project&apos;s version</source>
        <translation>&apos;version&apos; 是文件格式的编号，不是项目的版本</translation>
    </message>
    <message>
        <source>Write %1 = %2.</source>
        <translation>请写 %1 = %2。</translation>
    </message>
    <message>
        <source>this file has format version %1, and this Fatline reads version %2</source>
        <translation>此文件的格式版本为 %1，而此 Fatline 读取版本 %2</translation>
    </message>
    <message>
        <source>Install a newer Fatline.</source>
        <translation>请安装更新的 Fatline。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands outside any table</source>
        <translation>&apos;%1&apos; 不在任何表中</translation>
    </message>
    <message>
        <source>Move it below [settings], or below a target such as [targets.app].</source>
        <translation>请将其移到 [settings] 之下，或移到 [targets.app] 等目标之下。</translation>
    </message>
    <message>
        <source>The top level holds only: %1.</source>
        <translation>顶层只能包含：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table</source>
        <translation>&apos;%1&apos; 必须是表</translation>
    </message>
    <message>
        <source>Write it as a header with single brackets: %1.</source>
        <translation>请写成带单层方括号的表头：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a table with a name</source>
        <translation>&apos;%1&apos; 需要一个有名称的表</translation>
    </message>
    <message>
        <source>Move it below a header such as %1.</source>
        <translation>请将其移到 %1 这样的表头之下。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a target or a profile, since it becomes a file name</source>
        <translation>&apos;%1&apos; 不能用作目标或配置的名称，因为它会成为文件名</translation>
    </message>
    <message>
        <source>Use up to 100 ASCII letters, digits and the signs _ - + . and start with a letter or digit.</source>
        <translation>请使用最多 100 个 ASCII 字母、数字和符号 _ - + .，并以字母或数字开头。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; differ only in case, so their files would collide on some systems</source>
        <translation>&apos;%1&apos; 和 &apos;%2&apos; 只有大小写不同，其文件在某些系统上会冲突</translation>
    </message>
    <message>
        <source>&apos;default&apos; names the build without a profile</source>
        <translation>&apos;default&apos; 表示不使用配置的构建</translation>
    </message>
    <message>
        <source>Move these settings to [settings], or rename the profile.</source>
        <translation>请将这些设置移到 [settings]，或重命名该配置。</translation>
    </message>
    <message>
        <source>the project has more than the limit of %1 tables</source>
        <translation>项目的表超过上限 %1 个</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be set in %2</source>
        <translation>&apos;%1&apos; 不能在 %2 中设置</translation>
    </message>
    <message>
        <source>Move it to %1.</source>
        <translation>请将其移到 %1。</translation>
    </message>
    <message>
        <source>%1 cannot hold another table</source>
        <translation>%1 不能再包含其他表</translation>
    </message>
    <message>
        <source>Put the path in quotes: %1.</source>
        <translation>请给路径加上引号：%1。</translation>
    </message>
    <message>
        <source>Move it above the first table.</source>
        <translation>请将其移到第一个表之前。</translation>
    </message>
    <message>
        <source>Rename it to &apos;%1&apos;.</source>
        <translation>请将其重命名为 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Merge it with &apos;%1&apos;, which this table has already.</source>
        <translation>请将其与此表已有的 &apos;%1&apos; 合并。</translation>
    </message>
    <message>
        <source>there is no %1 in &apos;%2&apos;</source>
        <translation>&apos;%2&apos; 中没有 %1</translation>
    </message>
    <message>
        <source>Run &apos;fatline init&apos; to write one, or name the project&apos;s folder with -C.</source>
        <translation>请运行 &apos;fatline init&apos; 生成一个，或用 -C 指定项目文件夹。</translation>
    </message>
    <message>
        <source>the project has no target</source>
        <translation>项目没有目标</translation>
    </message>
    <message>
        <source>Add a table such as [targets.app], with its &apos;sources&apos; and &apos;archs&apos;.</source>
        <translation>请添加 [targets.app] 这样的表，并写明 &apos;sources&apos; 和 &apos;archs&apos;。</translation>
    </message>
    <message>
        <source>target &apos;%1&apos; has nothing to build</source>
        <translation>目标 &apos;%1&apos; 没有可构建的内容</translation>
    </message>
    <message>
        <source>targets use each other in a circle: %1</source>
        <translation>目标之间循环依赖：%1</translation>
    </message>
    <message>
        <source>Move what they share to a target of its own, or make them one target.</source>
        <translation>请将共用部分移到单独的目标，或将它们合为一个目标。</translation>
    </message>
    <message>
        <source>target &apos;%1&apos; has the type &apos;%2&apos;, so it cannot be linked into &apos;%3&apos;</source>
        <translation>目标 &apos;%1&apos; 的类型是 &apos;%2&apos;，不能链接到 &apos;%3&apos; 中</translation>
    </message>
    <message>
        <source>Set type = &quot;static&quot; in %1.</source>
        <translation>请在 %1 中设置 type = &quot;static&quot;。</translation>
    </message>
    <message>
        <source>%1 matches none of the archs, so it has no effect</source>
        <translation>%1 不匹配任何架构，因此不起作用</translation>
    </message>
    <message>
        <source>Add &apos;%1&apos; to &apos;archs&apos;, or name one of: %2.</source>
        <translation>请将 &apos;%1&apos; 加入 &apos;archs&apos;，或指定以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 matches none of the sources, so it has no effect</source>
        <translation>%1 不匹配任何源文件，因此不起作用</translation>
    </message>
    <message>
        <source>Write the path as in &apos;sources&apos;, from the project&apos;s folder.</source>
        <translation>请像 &apos;sources&apos; 中那样，从项目文件夹起写路径。</translation>
    </message>
    <message>
        <source>&apos;native&apos; finds no GPU in this computer that the model &apos;%1&apos; can build for</source>
        <translation>&apos;native&apos; 在本机未找到模型 &apos;%1&apos; 可构建的 GPU</translation>
    </message>
    <message>
        <source>&apos;native&apos; finds no GPU in this computer</source>
        <translation>&apos;native&apos; 在本机未找到 GPU</translation>
    </message>
    <message>
        <source>&apos;native&apos; stands for the GPUs of the computer that builds. Login nodes, containers and CI runners often have none, or lack the driver.</source>
        <translation>&apos;native&apos; 表示执行构建的计算机上的 GPU。登录节点、容器和 CI 运行器通常没有 GPU，或缺少驱动程序。</translation>
    </message>
    <message>
        <source>Name the GPU that the program will run on in &apos;archs&apos; or with --arch, such as &quot;%1&quot;.</source>
        <translation>请在 &apos;archs&apos; 中或用 --arch 指定程序将运行的 GPU，例如 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>target &apos;%1&apos; has the model &apos;%2&apos;, which cannot build for %3</source>
        <translation>目标 &apos;%1&apos; 的模型是 &apos;%2&apos;，无法为 %3 构建</translation>
    </message>
    <message>
        <source>The arch &apos;host&apos; is the CPU plugin of OpenMP&apos;s runtime, and exists for that model only.</source>
        <translation>架构 &apos;host&apos; 是 OpenMP 运行时的 CPU 插件，只适用于该模型。</translation>
    </message>
    <message>
        <source>Remove it from &apos;archs&apos;. For code without any offloading, set model = &quot;host&quot;.</source>
        <translation>请从 &apos;archs&apos; 中移除它。对于完全不卸载的代码，请设置 model = &quot;host&quot;。</translation>
    </message>
    <message>
        <source>%1 is an NVIDIA GPU, and clang compiles HIP for AMD GPUs only.</source>
        <translation>%1 是 NVIDIA GPU，而 clang 只为 AMD GPU 编译 HIP。</translation>
    </message>
    <message>
        <source>Give this target its own &apos;archs&apos; with AMD GPUs, and build for NVIDIA in a target with model = &quot;cuda&quot;.</source>
        <translation>请为此目标单独指定含 AMD GPU 的 &apos;archs&apos;，并在 model = &quot;cuda&quot; 的目标中为 NVIDIA 构建。</translation>
    </message>
    <message>
        <source>%1 is an AMD GPU, and clang compiles CUDA for NVIDIA GPUs only.</source>
        <translation>%1 是 AMD GPU，而 clang 只为 NVIDIA GPU 编译 CUDA。</translation>
    </message>
    <message>
        <source>Give this target its own &apos;archs&apos; with NVIDIA GPUs, and build for AMD in a target with model = &quot;hip&quot;.</source>
        <translation>请为此目标单独指定含 NVIDIA GPU 的 &apos;archs&apos;，并在 model = &quot;hip&quot; 的目标中为 AMD 构建。</translation>
    </message>
    <message>
        <source>target &apos;%1&apos; does not say which GPUs to build for</source>
        <translation>目标 &apos;%1&apos; 未说明要为哪些 GPU 构建</translation>
    </message>
    <message>
        <source>clang would silently build for one old GPU, and the program would find no code for any other. So there is no default.</source>
        <translation>clang 会默默地为某个旧 GPU 构建，程序在其他 GPU 上将找不到代码。因此没有默认值。</translation>
    </message>
    <message>
        <source>Add a line such as archs = [&quot;%1&quot;] to %2, or pass --arch. &quot;native&quot; stands for this computer&apos;s GPUs.</source>
        <translation>请在 %2 中添加 archs = [&quot;%1&quot;] 这样的一行，或传入 --arch。&quot;native&quot; 表示本机的 GPU。</translation>
    </message>
    <message>
        <source>read from the target&apos;s inputs</source>
        <translation>从目标的输入中读取</translation>
    </message>
    <message>
        <source>&apos;%1&apos; matches no file</source>
        <translation>&apos;%1&apos; 不匹配任何文件</translation>
    </message>
    <message>
        <source>Correct or remove it. Paths start at the project&apos;s folder, and letter case counts.</source>
        <translation>请更正或移除它。路径从项目文件夹起算，且区分大小写。</translation>
    </message>
    <message>
        <source>Replace it with &apos;%1&apos;.</source>
        <translation>请将其替换为 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a folder, not a file</source>
        <translation>&apos;%1&apos; 是文件夹，不是文件</translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>没有文件 &apos;%1&apos;；是否指 &apos;%2&apos;？</translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos;</source>
        <translation>没有文件 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no folder &apos;%1&apos;</source>
        <translation>没有文件夹 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Write the folder without %1.</source>
        <translation>请写出不带 %1 的文件夹。</translation>
    </message>
    <message>
        <source>Variables are not expanded. Put paths of this computer in %1.</source>
        <translation>变量不会被展开。请将本机的路径写入 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is compiled already</source>
        <translation>&apos;%1&apos; 已经是编译产物</translation>
    </message>
    <message>
        <source>List it in &apos;objects&apos;, not in &apos;sources&apos;.</source>
        <translation>请将其列入 &apos;objects&apos;，而不是 &apos;sources&apos;。</translation>
    </message>
    <message>
        <source>the suffix of &apos;%1&apos; names no language that Fatline compiles</source>
        <translation>&apos;%1&apos; 的后缀不属于 Fatline 可编译的语言</translation>
    </message>
    <message>
        <source>If it is C++, set its &apos;model&apos; in %1. Otherwise compile it elsewhere and list it in &apos;objects&apos;.</source>
        <translation>若是 C++，请在 %1 中设置其 &apos;model&apos;。否则请在别处编译后列入 &apos;objects&apos;。</translation>
    </message>
    <message>
        <source>target &apos;%1&apos; has GPUs to build for, but its sources do not tell its model</source>
        <translation>目标 &apos;%1&apos; 指定了 GPU，但无法从源文件判断其模型</translation>
    </message>
    <message>
        <source>Add model = &quot;hip&quot;, &quot;cuda&quot;, &quot;openmp&quot; or &quot;standalone&quot; to %1, or &quot;host&quot; if it has no device code.</source>
        <translation>请在 %1 中添加 model = &quot;hip&quot;、&quot;cuda&quot;、&quot;openmp&quot; 或 &quot;standalone&quot;；若没有设备代码则用 &quot;host&quot;。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the model &apos;%2&apos;, but its target &apos;%3&apos; has &apos;%4&apos;</source>
        <translation>&apos;%1&apos; 的模型是 &apos;%2&apos;，但其目标 &apos;%3&apos; 的模型是 &apos;%4&apos;</translation>
    </message>
    <message>
        <source>The files of one target share a model, apart from plain host files.</source>
        <translation>除纯主机文件外，同一目标的文件使用同一种模型。</translation>
    </message>
    <message>
        <source>Move the file to a target of its own, or say what it really is with &apos;model&apos; in %1.</source>
        <translation>请将文件移到单独的目标，或在 %1 中用 &apos;model&apos; 说明其实际模型。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>What the target produces; a device target is a bare device image or bundle.</source>
        <translation>目标的产物；device 目标是单纯的设备映像或捆绑包。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The programming model; without it, .hip and .cu sources decide.</source>
        <translation>编程模型；未指定时由 .hip 和 .cu 源文件决定。</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>The files to compile, as paths or globs.</source>
        <translation>要编译的文件，可用路径或通配符。</translation>
    </message>
    <message>
        <source>Prebuilt objects</source>
        <translation>预构建的目标文件</translation>
    </message>
    <message>
        <source>Objects and archives that were built elsewhere, as paths or globs.</source>
        <translation>在别处构建的目标文件和归档，可用路径或通配符。</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Other targets to build first and link in; their include folders come along.</source>
        <translation>先构建并链接进来的其他目标；其头文件夹会一并带入。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The GPUs to build for: target IDs, product names, native or, for OpenMP, host.</source>
        <translation>要构建的 GPU：目标 ID、产品名、native，OpenMP 还可用 host。</translation>
    </message>
    <message>
        <source>Relocatable device code</source>
        <translation>可重定位设备代码</translation>
    </message>
    <message>
        <source>Lets device code use functions and variables of other files, at the cost of a device link.</source>
        <translation>允许设备代码使用其他文件的函数和变量，代价是一次设备链接。</translation>
    </message>
    <message>
        <source>Finish the device link</source>
        <translation>完成设备链接</translation>
    </message>
    <message>
        <source>Links the device code inside a static or object target, so that any host linker can use it.</source>
        <translation>在 static 或 object 目标内部链接设备代码，使任何主机链接器都能使用。</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>The optimisation level of host and device code.</source>
        <translation>主机和设备代码的优化级别。</translation>
    </message>
    <message>
        <source>Device optimisation</source>
        <translation>设备优化</translation>
    </message>
    <message>
        <source>The optimisation level of device code, where it should differ from the host&apos;s.</source>
        <translation>设备代码的优化级别（需要与主机不同时）。</translation>
    </message>
    <message>
        <source>Code generation</source>
        <translation>代码生成</translation>
    </message>
    <message>
        <source>The code generation level of the device link, where it should differ from the device level.</source>
        <translation>设备链接的代码生成级别（需要与设备级别不同时）。</translation>
    </message>
    <message>
        <source>Debug information</source>
        <translation>调试信息</translation>
    </message>
    <message>
        <source>Adds debug information, and leaves the optimisation level as it is.</source>
        <translation>添加调试信息，优化级别保持不变。</translation>
    </message>
    <message>
        <source>Language standard</source>
        <translation>语言标准</translation>
    </message>
    <message>
        <source>A standard such as c++20 or c11, which applies to the files of that language.</source>
        <translation>如 c++20 或 c11 的标准，适用于该语言的文件。</translation>
    </message>
    <message>
        <source>Defines</source>
        <translation>宏定义</translation>
    </message>
    <message>
        <source>Macros to define, as NAME or NAME=VALUE.</source>
        <translation>要定义的宏，形式为 NAME 或 NAME=VALUE。</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>头文件夹</translation>
    </message>
    <message>
        <source>Folders to search for headers.</source>
        <translation>搜索头文件的文件夹。</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Compiler arguments for both host and device code.</source>
        <translation>同时用于主机和设备代码的编译器参数。</translation>
    </message>
    <message>
        <source>Host flags</source>
        <translation>主机标志</translation>
    </message>
    <message>
        <source>Compiler arguments for host code only.</source>
        <translation>仅用于主机代码的编译器参数。</translation>
    </message>
    <message>
        <source>Device flags</source>
        <translation>设备标志</translation>
    </message>
    <message>
        <source>Compiler arguments for device code only.</source>
        <translation>仅用于设备代码的编译器参数。</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Host libraries to link, by name; the model&apos;s own runtime is added for you.</source>
        <translation>要链接的主机库名称；模型自身的运行时会自动添加。</translation>
    </message>
    <message>
        <source>Library folders</source>
        <translation>库文件夹</translation>
    </message>
    <message>
        <source>Folders to search for libraries.</source>
        <translation>搜索库的文件夹。</translation>
    </message>
    <message>
        <source>Link flags</source>
        <translation>链接标志</translation>
    </message>
    <message>
        <source>Device linker arguments</source>
        <translation>设备链接器参数</translation>
    </message>
    <message>
        <source>What the device linker itself should receive, without -Xoffload-linker.</source>
        <translation>设备链接器本身应收到的参数，不含 -Xoffload-linker。</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Offload driver</source>
        <translation>卸载驱动</translation>
    </message>
    <message>
        <source>Which of clang&apos;s two offload drivers to use.</source>
        <translation>使用 clang 两种卸载驱动中的哪一种。</translation>
    </message>
    <message>
        <source>Host triple</source>
        <translation>主机三元组</translation>
    </message>
    <message>
        <source>The system that the host code is for, in a cross build.</source>
        <translation>交叉构建时主机代码的目标系统。</translation>
    </message>
    <message>
        <source>HIP folder</source>
        <translation>HIP 文件夹</translation>
    </message>
    <message>
        <source>The HIP installation to use, which holds include/hip.</source>
        <translation>要使用的 HIP 安装，其中含有 include/hip。</translation>
    </message>
    <message>
        <source>Device libraries folder</source>
        <translation>设备库文件夹</translation>
    </message>
    <message>
        <source>The AMD device libraries to use: the folder that holds ocml.bc.</source>
        <translation>要使用的 AMD 设备库：含有 ocml.bc 的文件夹。</translation>
    </message>
    <message>
        <source>CUDA folder</source>
        <translation>CUDA 文件夹</translation>
    </message>
    <message>
        <source>The CUDA toolkit to use, which holds bin/ptxas.</source>
        <translation>要使用的 CUDA 工具包，其中含有 bin/ptxas。</translation>
    </message>
    <message>
        <source>OpenMP folder</source>
        <translation>OpenMP 文件夹</translation>
    </message>
    <message>
        <source>The OpenMP offload runtime to use, which holds libomptarget.</source>
        <translation>要使用的 OpenMP 卸载运行时，其中含有 libomptarget。</translation>
    </message>
    <message>
        <source>Precompile shared headers</source>
        <translation>预编译共用头文件</translation>
    </message>
    <message>
        <source>Parses the headers that sources share once for each GPU, not once for each source.</source>
        <translation>源文件共用的头文件对每个 GPU 只解析一次，而不是每个源文件一次。</translation>
    </message>
    <message>
        <source>Use the result cache</source>
        <translation>使用结果缓存</translation>
    </message>
    <message>
        <source>Keeps the results of jobs in the user&apos;s cache, for other builds, profiles and projects.</source>
        <translation>将作业结果保存在用户缓存中，供其他构建、配置和项目使用。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Linking</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Build speed</source>
        <translation>构建速度</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be changed without changing something else</source>
        <translation>无法在不改动其他内容的情况下更改 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Make the change in the file&apos;s text.</source>
        <translation>请在文件文本中进行更改。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Save the file with LF or CRLF line endings.</source>
        <translation>请以 LF 或 CRLF 换行符保存文件。</translation>
    </message>
    <message>
        <source>Remove this Markdown fence.</source>
        <translation>请移除此 Markdown 代码围栏。</translation>
    </message>
    <message>
        <source>Resolve the merge conflict that left this marker.</source>
        <translation>请解决留下此标记的合并冲突。</translation>
    </message>
    <message>
        <source>Replace the typographic quotes with straight ones.</source>
        <translation>请将弯引号替换为直引号。</translation>
    </message>
    <message>
        <source>Replace the no-break space on this line with a plain one.</source>
        <translation>请将此行的不换行空格替换为普通空格。</translation>
    </message>
    <message>
        <source>Between double quotes a backslash starts an escape. Write paths with /, or use single quotes.</source>
        <translation>在双引号中反斜杠表示转义。请用 / 书写路径，或使用单引号。</translation>
    </message>
    <message>
        <source>A key or a table can be written only once: merge the two.</source>
        <translation>键或表只能写一次：请将两者合并。</translation>
    </message>
    <message>
        <source>Start a comment with #.</source>
        <translation>注释请以 # 开头。</translation>
    </message>
    <message>
        <source>Put a target ID or a path in quotes, as in [targets.app.device.&quot;gfx90a:xnack+&quot;].</source>
        <translation>请给目标 ID 或路径加上引号，如 [targets.app.device.&quot;gfx90a:xnack+&quot;]。</translation>
    </message>
    <message>
        <source>Put text in quotes, as in model = &quot;hip&quot;. Only true, false and numbers go without.</source>
        <translation>请给文本加上引号，如 model = &quot;hip&quot;。只有 true、false 和数字不需要。</translation>
    </message>
    <message>
        <source>Write a setting as key = value.</source>
        <translation>请将设置写成 键 = 值。</translation>
    </message>
    <message>
        <source>Separate the items of a list with commas, and close it with ].</source>
        <translation>请用逗号分隔列表项，并以 ] 结束。</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation>文件大小超过上限 %1</translation>
    </message>
    <message>
        <source>a key has more than the limit of %1 parts</source>
        <translation>某个键的组成部分超过上限 %1 个</translation>
    </message>
    <message>
        <source>this is not valid TOML: %1</source>
        <translation>这不是有效的 TOML：%1</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>未知的键 &apos;%1&apos;；是否指 &apos;%2&apos;？</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;</source>
        <translation>未知的键 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no target &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>没有目标 &apos;%1&apos;；是否指 &apos;%2&apos;？</translation>
    </message>
    <message>
        <source>there is no target &apos;%1&apos;</source>
        <translation>没有目标 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>请选择以下之一：%1。</translation>
    </message>
    <message>
        <source>there is no profile &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>没有配置 &apos;%1&apos;；是否指 &apos;%2&apos;？</translation>
    </message>
    <message>
        <source>there is no profile &apos;%1&apos;</source>
        <translation>没有配置 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Add a table [profiles.%1] to the project file.</source>
        <translation>请在项目文件中添加表 [profiles.%1]。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes one string</source>
        <translation>&apos;%1&apos; 需要一个字符串</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a list of strings, such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>&apos;%1&apos; 需要字符串列表，如 [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes true or false</source>
        <translation>&apos;%1&apos; 需要 true 或 false</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes one of: %2</source>
        <translation>&apos;%1&apos; 需要以下之一：%2</translation>
    </message>
    <message>
        <source>Write each macro as a string: defines = [&quot;NAME=VALUE&quot;].</source>
        <translation>请将每个宏写成字符串：defines = [&quot;NAME=VALUE&quot;]。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of &apos;%2&apos;; did you mean &apos;%3&apos;?</source>
        <translation>&apos;%1&apos; 不是 &apos;%2&apos; 的有效值；是否指 &apos;%3&apos;？</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of &apos;%2&apos;</source>
        <translation>&apos;%1&apos; 不是 &apos;%2&apos; 的有效值</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not name a language and its standard, as c++20 or c11 do</source>
        <translation>&apos;%1&apos; 没有像 c++20 或 c11 那样指明语言及其标准</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would be passed on as a single item, spaces included</source>
        <translation>&apos;%1&apos; 会连同空格一起作为单个项传递</translation>
    </message>
    <message>
        <source>%1 holds a control character</source>
        <translation>%1 含有控制字符</translation>
    </message>
    <message>
        <source>no clang was found</source>
        <translation>未找到 clang</translation>
    </message>
    <message>
        <source>Install clang (Debian: clang-19) to build. Inspecting binaries needs no compiler.</source>
        <translation>构建需要安装 clang（Debian：clang-19）。检查二进制文件不需要编译器。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not clang, and holds no compiler and no SDK</source>
        <translation>&apos;%1&apos; 不是 clang，也不包含编译器或 SDK</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the added paths</source>
        <translation>&apos;%1&apos; 不在已添加的路径中</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already, so nothing was written</source>
        <translation>&apos;%1&apos; 已存在，因此未写入任何内容</translation>
    </message>
    <message>
        <source>Choose an empty folder, or move that file away.</source>
        <translation>请选择空文件夹，或移走该文件。</translation>
    </message>
    <message>
        <source>the sources use several models: %1</source>
        <translation>源文件使用了多种模型：%1</translation>
    </message>
    <message>
        <source>Choose one with --model. The sources of the others are then left out.</source>
        <translation>请用 --model 选择一种。其他模型的源文件将被排除。</translation>
    </message>
    <message>
        <source>HIP: heat flow for three AMD targets, with device code in a static library</source>
        <translation>HIP：面向三个 AMD 目标的热传导，设备代码位于静态库中</translation>
    </message>
    <message>
        <source>CUDA: a histogram in shared memory, for A100 and H100</source>
        <translation>CUDA：共享内存中的直方图，面向 A100 和 H100</translation>
    </message>
    <message>
        <source>OpenMP: one Jacobi solver for an AMD and an NVIDIA GPU</source>
        <translation>OpenMP：同时面向 AMD 和 NVIDIA GPU 的 Jacobi 求解器</translation>
    </message>
    <message>
        <source>OpenMP: counts primes on the CPU plugin, so it runs without a GPU</source>
        <translation>OpenMP：在 CPU 插件上统计素数，无需 GPU 即可运行</translation>
    </message>
    <message>
        <source>there is no example &apos;%1&apos;</source>
        <translation>没有示例 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there are no HIP, CUDA, C or C++ sources in &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 中没有 HIP、CUDA、C 或 C++ 源文件</translation>
    </message>
    <message>
        <source>Start from an example: fatline init --example hip-heat</source>
        <translation>可从示例开始：fatline init --example hip-heat</translation>
    </message>
    <message>
        <source>no image is for the archs asked for; the file has %1</source>
        <translation>没有适用于所请求架构的映像；文件含有 %1</translation>
    </message>
    <message>
        <source>changes that fail on &apos;%1&apos;: %2</source>
        <translation>未通过 &apos;%1&apos; 的更改：%2</translation>
    </message>
    <message>
        <source>the file is sound, and has no device images</source>
        <translation>文件完好，但没有设备映像</translation>
    </message>
    <message>
        <source>no kernel matches &apos;%1&apos;</source>
        <translation>没有内核匹配 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a kind of change; there are %2</source>
        <translation>&apos;%1&apos; 不是更改类型；可用的有 %2</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;, an allowance must follow a quantity and be a whole number or percentage, as in registers=8 or size=5%</source>
        <translation>在 &apos;%1&apos; 中，容差必须跟在某个量之后，且为整数或百分比，如 registers=8 或 size=5%</translation>
    </message>
    <message>
        <source>the kernels of %1 cannot be read, so they were not compared</source>
        <translation>无法读取 %1 的内核，因此未作比较</translation>
    </message>
    <message>
        <source>The program has code for %1, and no GPU was found on this computer.</source>
        <translation>程序含有 %1 的代码，而本机未找到 GPU。</translation>
    </message>
    <message>
        <source>Run it on a computer with such a GPU, or add &quot;host&quot; to &apos;archs&apos; to offload to the CPU.</source>
        <translation>请在有此类 GPU 的计算机上运行，或将 &quot;host&quot; 加入 &apos;archs&apos; 以卸载到 CPU。</translation>
    </message>
    <message>
        <source>Run it on a computer with such a GPU, and check that the GPU&apos;s driver is loaded there.</source>
        <translation>请在有此类 GPU 的计算机上运行，并检查其 GPU 驱动程序是否已加载。</translation>
    </message>
    <message>
        <source>The program has code for %1, none of which loads on this computer&apos;s %2.</source>
        <translation>程序含有 %1 的代码，但都无法在本机的 %2 上加载。</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot; or &quot;native&quot; to &apos;archs&apos;.</source>
        <translation>请将 &quot;%1&quot; 或 &quot;native&quot; 加入 &apos;archs&apos;。</translation>
    </message>
    <message>
        <source>the program offloaded; OpenMP kernel launches: %1</source>
        <translation>程序已卸载执行；OpenMP 内核启动次数：%1</translation>
    </message>
    <message>
        <source>this program&apos;s kernels cannot run on this computer</source>
        <translation>此程序的内核无法在本机运行</translation>
    </message>
    <message>
        <source>the program did not offload: it launched no OpenMP kernel</source>
        <translation>程序未卸载执行：没有启动任何 OpenMP 内核</translation>
    </message>
    <message>
        <source>A device can load its code, so it reached no target region, or offloading is turned off.</source>
        <translation>设备可以加载其代码，说明程序未执行到 target 区域，或卸载已被关闭。</translation>
    </message>
    <message>
        <source>Check OMP_TARGET_OFFLOAD, OMP_DEFAULT_DEVICE and the &apos;if&apos; clauses of its target regions.</source>
        <translation>请检查 OMP_TARGET_OFFLOAD、OMP_DEFAULT_DEVICE 以及 target 区域的 &apos;if&apos; 子句。</translation>
    </message>
    <message>
        <source>name the target to run: %1</source>
        <translation>请指定要运行的目标：%1</translation>
    </message>
    <message>
        <source>the project has no program to run</source>
        <translation>项目没有可运行的程序</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a program for this computer</source>
        <translation>&apos;%1&apos; 不是适用于本机的程序</translation>
    </message>
    <message>
        <source>the program was ended by a signal: %1</source>
        <translation>程序被信号终止：%1</translation>
    </message>
    <message>
        <source>FATLINE_CACHE_SIZE is &apos;%1&apos;, which is not a size like 500M or 20G</source>
        <translation>FATLINE_CACHE_SIZE 为 &apos;%1&apos;，不是 500M 或 20G 这样的大小</translation>
    </message>
    <message>
        <source>cannot read &apos;%1&apos;: %2</source>
        <translation>无法读取 &apos;%1&apos;：%2</translation>
    </message>
    <message>
        <source>the default of %1</source>
        <translation>%1 的默认值</translation>
    </message>
    <message>
        <source>%1, from the command line</source>
        <translation>%1，来自命令行</translation>
    </message>
    <message>
        <source>supplied by Fatline: %1</source>
        <translation>由 Fatline 补充：%1</translation>
    </message>
    <message>
        <source>Fatline: %1</source>
        <translation>Fatline：%1</translation>
    </message>
    <message>
        <source>clang&apos;s driver</source>
        <translation>clang 的驱动程序</translation>
    </message>
    <message>
        <source>HIP&apos;s headers were not found</source>
        <translation>未找到 HIP 的头文件</translation>
    </message>
    <message>
        <source>Install ROCm (Debian: libamdhip64-dev), or set hip_path in fatline.local.toml.</source>
        <translation>请安装 ROCm（Debian：libamdhip64-dev），或在 fatline.local.toml 中设置 hip_path。</translation>
    </message>
    <message>
        <source>the ROCm device libraries were not found</source>
        <translation>未找到 ROCm 设备库</translation>
    </message>
    <message>
        <source>Install rocm-device-libs, or set device_lib_path in fatline.local.toml.</source>
        <translation>请安装 rocm-device-libs，或在 fatline.local.toml 中设置 device_lib_path。</translation>
    </message>
    <message>
        <source>no CUDA toolkit was found</source>
        <translation>未找到 CUDA 工具包</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s CUDA toolkit, or set cuda_path in fatline.local.toml.</source>
        <translation>请安装 NVIDIA 的 CUDA 工具包，或在 fatline.local.toml 中设置 cuda_path。</translation>
    </message>
    <message>
        <source>no OpenMP offload runtime of version %1 was found</source>
        <translation>未找到版本 %1 的 OpenMP 卸载运行时</translation>
    </message>
    <message>
        <source>the linker does not search the folder of %1</source>
        <translation>链接器不会搜索 %1 所在的文件夹</translation>
    </message>
    <message>
        <source>the program must find %1 when it starts</source>
        <translation>程序启动时必须能找到 %1</translation>
    </message>
    <message>
        <source>the HIP installation to use</source>
        <translation>要使用的 HIP 安装</translation>
    </message>
    <message>
        <source>clang does not link the HIP runtime</source>
        <translation>clang 不会链接 HIP 运行时</translation>
    </message>
    <message>
        <source>clang does not look for the device libraries there</source>
        <translation>clang 不会在该处查找设备库</translation>
    </message>
    <message>
        <source>the device libraries are too old for code object version 6</source>
        <translation>设备库太旧，不支持代码对象版本 6</translation>
    </message>
    <message>
        <source>the CUDA toolkit to use</source>
        <translation>要使用的 CUDA 工具包</translation>
    </message>
    <message>
        <source>clang does not search the folder of Thrust and CUB</source>
        <translation>clang 不会搜索 Thrust 和 CUB 的文件夹</translation>
    </message>
    <message>
        <source>clang does not link the CUDA runtime</source>
        <translation>clang 不会链接 CUDA 运行时</translation>
    </message>
    <message>
        <source>omp.h is not installed with this compiler</source>
        <translation>omp.h 未随此编译器安装</translation>
    </message>
    <message>
        <source>clang does not look for the NVPTX runtime there</source>
        <translation>clang 不会在该处查找 NVPTX 运行时</translation>
    </message>
    <message>
        <source>standalone code is built without the device libraries</source>
        <translation>独立代码在构建时不使用设备库</translation>
    </message>
    <message>
        <source>these HIP headers need a macro that clang no longer defines</source>
        <translation>这些 HIP 头文件需要 clang 已不再定义的宏</translation>
    </message>
    <message>
        <source>its offload driver is too old</source>
        <translation>其卸载驱动太旧</translation>
    </message>
    <message>
        <source>Install clang %1 or later.</source>
        <translation>请安装 clang %1 或更高版本。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not clang</source>
        <translation>&apos;%1&apos; 不是 clang</translation>
    </message>
    <message>
        <source>%1 does not know this GPU</source>
        <translation>%1 不认识此 GPU</translation>
    </message>
    <message>
        <source>Use a clang that knows it: a newer one for a new GPU, an older one for a retired GPU.</source>
        <translation>请使用认识它的 clang：新 GPU 用较新的版本，已淘汰的 GPU 用较旧的版本。</translation>
    </message>
    <message>
        <source>the device libraries in %1 do not cover this GPU</source>
        <translation>%1 中的设备库不涵盖此 GPU</translation>
    </message>
    <message>
        <source>Install a newer ROCm, or set device_lib_path to newer device libraries.</source>
        <translation>请安装更新的 ROCm，或将 device_lib_path 设为更新的设备库。</translation>
    </message>
    <message>
        <source>the ptxas of %1 does not support this GPU</source>
        <translation>%1 的 ptxas 不支持此 GPU</translation>
    </message>
    <message>
        <source>Set cuda_path to a toolkit that does: a newer one for a new GPU, an older one for a retired GPU.</source>
        <translation>请将 cuda_path 设为支持它的工具包：新 GPU 用较新的版本，已淘汰的 GPU 用较旧的版本。</translation>
    </message>
    <message>
        <source>%1 was built without code for this GPU</source>
        <translation>%1 构建时未包含此 GPU 的代码</translation>
    </message>
    <message>
        <source>Use a clang whose OpenMP device runtime covers it.</source>
        <translation>请使用其 OpenMP 设备运行时涵盖该 GPU 的 clang。</translation>
    </message>
    <message>
        <source>these HIP headers need hip.bc, which clang no longer links</source>
        <translation>这些 HIP 头文件需要 clang 已不再链接的 hip.bc</translation>
    </message>
    <message>
        <source>a test kernel does not build: %1</source>
        <translation>测试内核无法构建：%1</translation>
    </message>
    <message>
        <source>Check that the compiler&apos;s tools and the SDK are completely installed.</source>
        <translation>请检查编译器的工具和 SDK 是否已完整安装。</translation>
    </message>
    <message>
        <source>%1 is newer than %2 supports</source>
        <translation>%1 比 %2 所支持的版本更新</translation>
    </message>
    <message>
        <source>Use a newer clang (CUDA 13 needs clang 22), or set cuda_path to an older toolkit.</source>
        <translation>请使用更新的 clang（CUDA 13 需要 clang 22），或将 cuda_path 设为较旧的工具包。</translation>
    </message>
    <message>
        <source>it finds no C++ standard library</source>
        <translation>它找不到 C++ 标准库</translation>
    </message>
    <message>
        <source>Install the g++ or libstdc++ development package for the newest GCC on this computer.</source>
        <translation>请为本机最新的 GCC 安装 g++ 或 libstdc++ 开发包。</translation>
    </message>
    <message>
        <source>the device libraries do not fit this compiler and these headers: %1</source>
        <translation>设备库与此编译器和这些头文件不匹配：%1</translation>
    </message>
    <message>
        <source>Use the HIP headers and device libraries of one ROCm release, with a clang at least as new.</source>
        <translation>请使用同一 ROCm 版本的 HIP 头文件和设备库，并搭配不比它旧的 clang。</translation>
    </message>
    <message>
        <source>the compiler was ended by a signal: %1</source>
        <translation>编译器被信号终止：%1</translation>
    </message>
    <message>
        <source>OpenMP runtime %1</source>
        <translation>OpenMP 运行时 %1</translation>
    </message>
    <message>
        <source>ROCm device libraries</source>
        <translation>ROCm 设备库</translation>
    </message>
    <message>
        <source>there is no compiler &apos;%1&apos;</source>
        <translation>没有编译器 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Name one of %1, or remove &apos;toolchain&apos; to let Fatline choose.</source>
        <translation>请指定 %1 之一，或移除 &apos;toolchain&apos; 让 Fatline 选择。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not hold what %2 names</source>
        <translation>&apos;%1&apos; 不包含 %2 所指的内容</translation>
    </message>
    <message>
        <source>Correct the path, or remove &apos;%1&apos; to let Fatline search.</source>
        <translation>请更正路径，或移除 &apos;%1&apos; 让 Fatline 搜索。</translation>
    </message>
    <message>
        <source>cannot build %1 for %2: %3</source>
        <translation>无法为 %2 构建 %1：%3</translation>
    </message>
    <message>
        <source>cannot build %1 with %2: %3</source>
        <translation>无法用 %2 构建 %1：%3</translation>
    </message>
    <message>
        <source>Fatline tried each compiler with the SDKs that it found; &apos;fatline doctor&apos; shows them all.</source>
        <translation>Fatline 已用找到的 SDK 尝试了每个编译器；&apos;fatline doctor&apos; 可显示全部。</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;? If the name is right, a newer clang is needed.</source>
        <translation>是否指 &apos;%1&apos;？若名称无误，则需要更新的 clang。</translation>
    </message>
    <message>
        <source>Set toolchain = &quot;%1&quot;, which can build it, or remove &apos;toolchain&apos;.</source>
        <translation>请设置能构建它的 toolchain = &quot;%1&quot;，或移除 &apos;toolchain&apos;。</translation>
    </message>
    <message>
        <source>Install clang (Debian: clang-19), or set &apos;toolchain&apos; in fatline.local.toml to its path.</source>
        <translation>请安装 clang（Debian：clang-19），或在 fatline.local.toml 中将 &apos;toolchain&apos; 设为其路径。</translation>
    </message>
    <message>
        <source>Port it to HIP (hipify does most of that), keep it under &apos;#ifdef __CUDA__&apos;, or set model = &quot;cuda&quot; and NVIDIA &apos;archs&apos; in %1.</source>
        <translation>请移植到 HIP（hipify 可完成大部分），或置于 &apos;#ifdef __CUDA__&apos; 之下，或在 %1 中设置 model = &quot;cuda&quot; 和 NVIDIA 的 &apos;archs&apos;。</translation>
    </message>
    <message>
        <source>Use CUDA&apos;s counterpart, keep it under &apos;#ifdef __HIP__&apos;, or set model = &quot;hip&quot; and AMD &apos;archs&apos; in %1.</source>
        <translation>请使用 CUDA 的对应项，或置于 &apos;#ifdef __HIP__&apos; 之下，或在 %1 中设置 model = &quot;hip&quot; 和 AMD 的 &apos;archs&apos;。</translation>
    </message>
    <message>
        <source>the error is here</source>
        <translation>错误在此处</translation>
    </message>
    <message>
        <source>This file includes a header of NVIDIA&apos;s CUDA, and is compiled for AMD GPUs.</source>
        <translation>此文件包含 NVIDIA CUDA 的头文件，却是为 AMD GPU 编译的。</translation>
    </message>
    <message>
        <source>This file includes a header of AMD&apos;s HIP, and is compiled for NVIDIA GPUs. There those headers only wrap CUDA, and they do not fit this CUDA release.</source>
        <translation>此文件包含 AMD HIP 的头文件，却是为 NVIDIA GPU 编译的。此时这些头文件只是对 CUDA 的包装，且与此 CUDA 版本不匹配。</translation>
    </message>
    <message>
        <source>No input offers it for %1. The device code of %2 is final, built without rdc, so it offers nothing to other files.</source>
        <translation>没有输入为 %1 提供它。%2 的设备代码未使用 rdc 构建，已是成品，不向其他文件提供任何内容。</translation>
    </message>
    <message>
        <source>If %1 defines it, rebuild that with -fgpu-rdc. Otherwise add what does to &apos;sources&apos;, &apos;objects&apos; or &apos;uses&apos;.</source>
        <translation>若由 %1 定义，请用 -fgpu-rdc 重新构建它。否则请将定义它的内容加入 &apos;sources&apos;、&apos;objects&apos; 或 &apos;uses&apos;。</translation>
    </message>
    <message>
        <source>A device library is bitcode from LLVM %1, which clang %2 cannot read.</source>
        <translation>某个设备库是 LLVM %1 的位码，clang %2 无法读取。</translation>
    </message>
    <message>
        <source>Set &apos;toolchain&apos; to the clang that came with the libraries, or &apos;device_lib_path&apos; to libraries for this clang.</source>
        <translation>请将 &apos;toolchain&apos; 设为随这些库提供的 clang，或将 &apos;device_lib_path&apos; 设为适用于此 clang 的库。</translation>
    </message>
    <message>
        <source>the build record &apos;%1&apos; is damaged or cut short</source>
        <translation>构建记录 &apos;%1&apos; 已损坏或不完整</translation>
    </message>
    <message>
        <source>a part of the build record &apos;%1&apos; is damaged, so some jobs may be missing</source>
        <translation>构建记录 &apos;%1&apos; 部分损坏，可能缺少一些作业</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is too large: a build record may take %2, and %3 when expanded</source>
        <translation>&apos;%1&apos; 太大：构建记录最多可占 %2，解压后最多 %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a build record, or its beginning is damaged</source>
        <translation>&apos;%1&apos; 不是构建记录，或其开头已损坏</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a build record of version %2, and this Fatline reads up to version %3</source>
        <translation>&apos;%1&apos; 是版本 %2 的构建记录，而此 Fatline 最高只能读取版本 %3</translation>
    </message>
    <message>
        <source>Open it with a newer Fatline.</source>
        <translation>请用更新的 Fatline 打开。</translation>
    </message>
    <message>
        <source>Use a compiler and SDKs on the shared file system, or start the build on one of the nodes.</source>
        <translation>请使用共享文件系统上的编译器和 SDK，或在某个节点上启动构建。</translation>
    </message>
    <message>
        <source>this build is to run on Slurm, but srun was not found</source>
        <translation>此构建应在 Slurm 上运行，但未找到 srun</translation>
    </message>
    <message>
        <source>Build on a computer of the cluster, or with --run-on local.</source>
        <translation>请在集群的计算机上构建，或使用 --run-on local。</translation>
    </message>
    <message>
        <source>The rest of the build ran on this computer.</source>
        <translation>构建的其余部分在本机运行。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the same on the node %2 as here</source>
        <translation>&apos;%1&apos; 在节点 %2 上与本机不同</translation>
    </message>
    <message>
        <source>&apos;%1&apos; fails on the node %2, but not here</source>
        <translation>&apos;%1&apos; 在节点 %2 上失败，但在本机没有</translation>
    </message>
    <message>
        <source>Slurm did not finish &apos;%1&apos; in %2 attempts</source>
        <translation>Slurm 尝试 %2 次仍未完成 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>The source is not at fault. Check &apos;slurm_args&apos; and the nodes, or build with --run-on local.</source>
        <translation>问题不在源代码。请检查 &apos;slurm_args&apos; 和节点，或使用 --run-on local 构建。</translation>
    </message>
    <message>
        <source>Slurm lost the step for &apos;%1&apos;, so it was run again</source>
        <translation>Slurm 丢失了 &apos;%1&apos; 的作业步，因此已重新运行</translation>
    </message>
    <message>
        <source>%1 was killed on the node %2</source>
        <translation>%1 在节点 %2 上被终止</translation>
    </message>
    <message>
        <source>the step had asked for %1 of memory</source>
        <translation>该作业步申请了 %1 内存</translation>
    </message>
    <message>
        <source>Keep the project on a file system that the nodes share, under the same path.</source>
        <translation>请将项目放在各节点以相同路径共享的文件系统上。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a step that this release of Fatline wrote</source>
        <translation>&apos;%1&apos; 不是此版本的 Fatline 写入的作业步</translation>
    </message>
    <message>
        <source>the node wrote &apos;%1&apos;, but it has not arrived here</source>
        <translation>节点已写入 &apos;%1&apos;，但本机尚未看到它</translation>
    </message>
    <message>
        <source>the command of &apos;%1&apos; holds a line break, which a Ninja file cannot</source>
        <translation>&apos;%1&apos; 的命令含有换行符，Ninja 文件无法表示</translation>
    </message>
    <message>
        <source>If a target needs them, let the original build make them, and list the objects in &apos;objects&apos;.</source>
        <translation>如果目标需要它们，请由原构建生成，并将目标文件列入 &apos;objects&apos;。</translation>
    </message>
    <message>
        <source>files were left out because they are not C, C++, HIP or CUDA sources</source>
        <translation>有文件被略去，因为它们不是 C、C++、HIP 或 CUDA 源文件</translation>
    </message>
    <message>
        <source>files were left out because they are compiled to assembly, PTX, bitcode or half an object</source>
        <translation>有文件被略去，因为它们被编译为汇编、PTX、位码或不完整的目标文件</translation>
    </message>
    <message>
        <source>Fatline decides what each job makes, and names the files.</source>
        <translation>Fatline 自行决定每个作业的产物并为文件命名。</translation>
    </message>
    <message>
        <source>Fatline finds out by itself which headers a file reads.</source>
        <translation>Fatline 会自行查明文件读取了哪些头文件。</translation>
    </message>
    <message>
        <source>Fatline reads the compiler&apos;s messages, and shows them in its own way.</source>
        <translation>Fatline 读取编译器的消息，并以自己的方式显示。</translation>
    </message>
    <message>
        <source>Fatline makes the code of libraries position-independent by itself.</source>
        <translation>Fatline 会自行为库生成位置无关代码。</translation>
    </message>
    <message>
        <source>Fatline precompiles shared headers by itself.</source>
        <translation>Fatline 会自行预编译共用的头文件。</translation>
    </message>
    <message>
        <source>Fatline passes this where it is needed.</source>
        <translation>Fatline 会在需要处传递它。</translation>
    </message>
    <message>
        <source>Fatline does not scan for C++ modules.</source>
        <translation>Fatline 不扫描 C++ 模块。</translation>
    </message>
    <message>
        <source>That is what it means.</source>
        <translation>这就是它的含义。</translation>
    </message>
    <message>
        <source>This is clang&apos;s nearest equivalent.</source>
        <translation>这是 clang 中最接近的等价项。</translation>
    </message>
    <message>
        <source>Only Microsoft&apos;s compiler takes it.</source>
        <translation>只有微软的编译器接受它。</translation>
    </message>
    <message>
        <source>That is the default.</source>
        <translation>这是默认值。</translation>
    </message>
    <message>
        <source>Fatline builds HIP, CUDA and OpenMP, and no other model.</source>
        <translation>Fatline 只构建 HIP、CUDA 和 OpenMP，不支持其他模型。</translation>
    </message>
    <message>
        <source>clang does not know this option of the original compiler.</source>
        <translation>clang 不认识原编译器的这个选项。</translation>
    </message>
    <message>
        <source>clang warns about other things than the original compiler, so the build could fail.</source>
        <translation>clang 的警告与原编译器不同，构建可能因此失败。</translation>
    </message>
    <message>
        <source>It is meant for the original compiler&apos;s linker plugin.</source>
        <translation>它是给原编译器的链接器插件用的。</translation>
    </message>
    <message>
        <source>A project file cannot hold a control character.</source>
        <translation>项目文件不能包含控制字符。</translation>
    </message>
    <message>
        <source>In a link it has no effect, or follows from the target&apos;s settings.</source>
        <translation>它在链接时无效，或可由目标的设置得出。</translation>
    </message>
    <message>
        <source>Which GPUs it means depends on the version of nvcc.</source>
        <translation>它指哪些 GPU 取决于 nvcc 的版本。</translation>
    </message>
    <message>
        <source>Fatline makes machine code for each arch, and without rdc PTX for the newest.</source>
        <translation>Fatline 为每个架构生成机器码，未启用 rdc 时还为最新的架构生成 PTX。</translation>
    </message>
    <message>
        <source>Fatline makes no PTX without machine code, so this arch gets that too.</source>
        <translation>Fatline 不会只生成 PTX，因此该架构也会得到机器码。</translation>
    </message>
    <message>
        <source>-code names the GPUs.</source>
        <translation>GPU 由 -code 指定。</translation>
    </message>
    <message>
        <source>clang passes it on to ptxas.</source>
        <translation>clang 将其转交给 ptxas。</translation>
    </message>
    <message>
        <source>clang has no such switch, so the result is the precise one.</source>
        <translation>clang 没有这种开关，因此得到的是精确结果。</translation>
    </message>
    <message>
        <source>It is nvcc&apos;s, and did not do this for the original compiler.</source>
        <translation>它属于 nvcc，对原编译器并无此作用。</translation>
    </message>
    <message>
        <source>clang passes it on to nvlink.</source>
        <translation>clang 将其转交给 nvlink。</translation>
    </message>
    <message>
        <source>The file has no device code.</source>
        <translation>该文件没有设备代码。</translation>
    </message>
    <message>
        <source>clang always allows this.</source>
        <translation>clang 始终允许这样做。</translation>
    </message>
    <message>
        <source>clang compiles the host code itself.</source>
        <translation>clang 自己编译主机代码。</translation>
    </message>
    <message>
        <source>Fatline links the model&apos;s runtime by itself.</source>
        <translation>Fatline 会自行链接该模型的运行时。</translation>
    </message>
    <message>
        <source>It concerns nvcc&apos;s own messages.</source>
        <translation>它只涉及 nvcc 自己的消息。</translation>
    </message>
    <message>
        <source>It concerns only how nvcc goes about its work.</source>
        <translation>它只涉及 nvcc 的工作方式。</translation>
    </message>
    <message>
        <source>clang has no equivalent.</source>
        <translation>clang 没有等价项。</translation>
    </message>
    <message>
        <source>Fatline builds for AMD and NVIDIA GPUs only.</source>
        <translation>Fatline 只为 AMD 和 NVIDIA 的 GPU 构建。</translation>
    </message>
    <message>
        <source>Only the GPUs in it carry over to clang.</source>
        <translation>只有其中的 GPU 会沿用到 clang。</translation>
    </message>
    <message>
        <source>The CPU plugin&apos;s code is built for the host&apos;s processor.</source>
        <translation>CPU 插件的代码是为主机处理器构建的。</translation>
    </message>
    <message>
        <source>It is left out of the archs.</source>
        <translation>它未被列入架构。</translation>
    </message>
    <message>
        <source>A file has one model in Fatline, and this one&apos;s is not OpenMP.</source>
        <translation>在 Fatline 中一个文件只有一种模型，而此文件的不是 OpenMP。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a GPU that Fatline can build for.</source>
        <translation>Fatline 无法为 &apos;%1&apos; 这种 GPU 构建。</translation>
    </message>
    <message>
        <source>Such a file cannot be linked, so it is a target of its own.</source>
        <translation>这种文件无法链接，因此单独作为一个目标。</translation>
    </message>
    <message>
        <source>Fatline finds the SDKs by itself.</source>
        <translation>Fatline 会自行查找 SDK。</translation>
    </message>
    <message>
        <source>Fatline lets a program find its runtime and its project&apos;s libraries.</source>
        <translation>Fatline 会让程序找到其运行时和项目中的库。</translation>
    </message>
    <message>
        <source>clang searches this folder, or its own of that kind, anyway.</source>
        <translation>clang 本来就会搜索此文件夹或它自己的同类文件夹。</translation>
    </message>
    <message>
        <source>Fatline adds the folders of this SDK.</source>
        <translation>Fatline 会添加此 SDK 的文件夹。</translation>
    </message>
    <message>
        <source>This computer has no such folder.</source>
        <translation>本机没有这个文件夹。</translation>
    </message>
    <message>
        <source>The archives that it applies to are taken in whole.</source>
        <translation>它所作用的归档会被完整链入。</translation>
    </message>
    <message>
        <source>It depends on its place among the libraries, which Fatline puts in order by itself.</source>
        <translation>它取决于在各库之间的位置，而库的顺序由 Fatline 自行安排。</translation>
    </message>
    <message>
        <source>%1 = %2 in %3</source>
        <translation>%3 中的 %1 = %2</translation>
    </message>
    <message>
        <source>A later flag overrides it.</source>
        <translation>后面的标志覆盖了它。</translation>
    </message>
    <message>
        <source>It is neither a flag nor a file to compile or link.</source>
        <translation>它既不是标志，也不是要编译或链接的文件。</translation>
    </message>
    <message>
        <source>(no -O)</source>
        <translation>（无 -O）</translation>
    </message>
    <message>
        <source>That is the original compiler&apos;s default.</source>
        <translation>这是原编译器的默认值。</translation>
    </message>
    <message>
        <source>(no -G)</source>
        <translation>（无 -G）</translation>
    </message>
    <message>
        <source>flags were dropped without which the program may not be the same</source>
        <translation>有标志被舍弃，缺少它们程序可能会不同</translation>
    </message>
    <message>
        <source>The list of flags gives the reasons. Compare the two programs with &apos;fatline diff&apos;.</source>
        <translation>标志列表给出了原因。请用 &apos;fatline diff&apos; 比较两个程序。</translation>
    </message>
    <message>
        <source>files will be compiled as C or C++ by their suffix, unlike before</source>
        <translation>与之前不同，有文件将按后缀作为 C 或 C++ 编译</translation>
    </message>
    <message>
        <source>Rename them to .c or .cpp.</source>
        <translation>请将其重命名为 .c 或 .cpp。</translation>
    </message>
    <message>
        <source>the project reads files that the original build generates, and Fatline does not</source>
        <translation>项目读取的某些文件由原构建生成，而 Fatline 不会生成</translation>
    </message>
    <message>
        <source>Run the original build until they exist, and again when their inputs change.</source>
        <translation>请运行原构建直到它们生成，并在其输入变化时再次运行。</translation>
    </message>
    <message>
        <source>sources that the build names are not there</source>
        <translation>构建中提到的某些源文件不存在</translation>
    </message>
    <message>
        <source>If the original build generates them, run it. Otherwise remove them from &apos;sources&apos;.</source>
        <translation>如果它们由原构建生成，请运行原构建；否则请从 &apos;sources&apos; 中移除。</translation>
    </message>
    <message>
        <source>the build compiles no C, C++, HIP or CUDA source</source>
        <translation>该构建不编译任何 C、C++、HIP 或 CUDA 源文件</translation>
    </message>
    <message>
        <source>CMake does not report the commands that run before or after a link, such as POST_BUILD</source>
        <translation>CMake 不报告链接前后运行的命令，例如 POST_BUILD</translation>
    </message>
    <message>
        <source>CMake could not configure &apos;%1&apos;</source>
        <translation>CMake 无法配置 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Mend what CMake reports, in the environment that the build needs, and import again.</source>
        <translation>请在构建所需的环境中修复 CMake 报告的问题，然后重新导入。</translation>
    </message>
    <message>
        <source>a command has more than %1 arguments</source>
        <translation>某条命令的参数超过 %1 个</translation>
    </message>
    <message>
        <source>the commands have more than %1 arguments in all</source>
        <translation>所有命令的参数合计超过 %1 个</translation>
    </message>
    <message>
        <source>response files name each other more than %1 deep, or in a circle</source>
        <translation>响应文件的相互引用超过 %1 层，或形成循环</translation>
    </message>
    <message>
        <source>response files are missing, so the flags in them are not known</source>
        <translation>缺少响应文件，因此无法得知其中的标志</translation>
    </message>
    <message>
        <source>Run the original build with its response files kept, and import again.</source>
        <translation>请在保留响应文件的情况下运行原构建，然后重新导入。</translation>
    </message>
    <message>
        <source>the response files hold more than %1 in all</source>
        <translation>响应文件合计超过 %1</translation>
    </message>
    <message>
        <source>entry %1 is not an object</source>
        <translation>第 %1 项不是对象</translation>
    </message>
    <message>
        <source>entry %1 has no text in &quot;%2&quot;</source>
        <translation>第 %1 项的 &quot;%2&quot; 中没有文本</translation>
    </message>
    <message>
        <source>the &quot;arguments&quot; of entry %1 are not all strings</source>
        <translation>第 %1 项的 &quot;arguments&quot; 不全是字符串</translation>
    </message>
    <message>
        <source>entry %1 has neither a string &quot;command&quot; nor a list &quot;arguments&quot;</source>
        <translation>第 %1 项既没有字符串 &quot;command&quot;，也没有列表 &quot;arguments&quot;</translation>
    </message>
    <message>
        <source>the build was recorded in &apos;%1&apos;; its files are in &apos;%2&apos;</source>
        <translation>该构建是在 &apos;%1&apos; 中记录的；其文件位于 &apos;%2&apos;</translation>
    </message>
    <message>
        <source>this is not a list of compile commands</source>
        <translation>这不是编译命令列表</translation>
    </message>
    <message>
        <source>there are more than %1 commands</source>
        <translation>命令超过 %1 条</translation>
    </message>
    <message>
        <source>the file is larger than %1</source>
        <translation>文件大于 %1</translation>
    </message>
    <message>
        <source>In JSON a backslash is written twice. Or write paths with /.</source>
        <translation>在 JSON 中反斜杠要写两次。也可以用 / 书写路径。</translation>
    </message>
    <message>
        <source>The file is empty or cut short. Let the build write it again.</source>
        <translation>文件为空或不完整。请让构建重新写入。</translation>
    </message>
    <message>
        <source>Remove the comma after the last item.</source>
        <translation>请删除最后一项之后的逗号。</translation>
    </message>
    <message>
        <source>It must be one list in [ ], without comments. Let the build write it again.</source>
        <translation>它必须是 [ ] 中的单个列表，且不含注释。请让构建重新写入。</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>the file is not UTF-8 text</source>
        <translation>该文件不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>Save it as UTF-8. Windows PowerShell&apos;s &gt; writes UTF-16; use Out-File -Encoding utf8.</source>
        <translation>请保存为 UTF-8。Windows PowerShell 的 &gt; 会写出 UTF-16；请使用 Out-File -Encoding utf8。</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep</source>
        <translation>值的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the build does not name its GPUs, so &apos;archs&apos; is &quot;native&quot;</source>
        <translation>该构建未指定 GPU，因此 &apos;archs&apos; 为 &quot;native&quot;</translation>
    </message>
    <message>
        <source>That means the GPUs of the computer that builds. To name them, import with --arch.</source>
        <translation>这表示执行构建的计算机上的 GPU。如需指定，请在导入时使用 --arch。</translation>
    </message>
    <message>
        <source>files with rdc were compiled for different GPUs, and will all be compiled for each of them</source>
        <translation>启用 rdc 的文件原先为不同的 GPU 编译，现在都将为其中每一种编译</translation>
    </message>
    <message>
        <source>Remove from &apos;archs&apos; what the program does not need.</source>
        <translation>请从 &apos;archs&apos; 中移除程序不需要的项。</translation>
    </message>
    <message>
        <source>targets were left out because Fatline builds none of their sources</source>
        <translation>有目标被略去，因为 Fatline 不构建它们的任何源文件</translation>
    </message>
    <message>
        <source>the build has several configurations; this is %1</source>
        <translation>该构建有多个配置；这里用的是 %1</translation>
    </message>
    <message>
        <source>the build has custom steps, which Fatline does not run</source>
        <translation>该构建含有自定义步骤，Fatline 不会运行它们</translation>
    </message>
    <message>
        <source>Run the original build for what they make.</source>
        <translation>如需它们的产物，请运行原构建。</translation>
    </message>
    <message>
        <source>without compile_commands.json, CMake does not say which targets have rdc</source>
        <translation>没有 compile_commands.json 时，CMake 不会说明哪些目标启用了 rdc</translation>
    </message>
    <message>
        <source>Set rdc = true where device code calls into other files.</source>
        <translation>请在设备代码调用其他文件之处设置 rdc = true。</translation>
    </message>
    <message>
        <source>compile commands do not say what is linked, so the targets are a guess and libraries may be missing</source>
        <translation>编译命令不说明链接了什么，因此目标是推测的，且可能缺少库</translation>
    </message>
    <message>
        <source>Check the targets&apos; names and &apos;uses&apos;, and add the &apos;libraries&apos; that the original build links.</source>
        <translation>请检查目标的名称和 &apos;uses&apos;，并添加原构建所链接的 &apos;libraries&apos;。</translation>
    </message>
    <message>
        <source>It is the target itself.</source>
        <translation>它就是目标本身。</translation>
    </message>
    <message>
        <source>Its sources become those of the target, so that none of them is left out.</source>
        <translation>它的源文件并入该目标，以免遗漏。</translation>
    </message>
    <message>
        <source>The project builds it.</source>
        <translation>它由本项目构建。</translation>
    </message>
    <message>
        <source>clang links its own OpenMP runtime.</source>
        <translation>clang 会链接它自己的 OpenMP 运行时。</translation>
    </message>
    <message>
        <source>clang links this by itself.</source>
        <translation>clang 会自行链接它。</translation>
    </message>
    <message>
        <source>the link takes files that Fatline will not keep up to date</source>
        <translation>链接用到了 Fatline 不会更新的文件</translation>
    </message>
    <message>
        <source>Run the original build when their sources change.</source>
        <translation>其源文件变化时，请运行原构建。</translation>
    </message>
    <message>
        <source>A library&apos;s folder differs between computers.</source>
        <translation>库所在的文件夹因计算机而异。</translation>
    </message>
    <message>
        <source>What is true of this computer only. Keep it out of version control.</source>
        <translation>仅适用于本机的内容。请勿纳入版本控制。</translation>
    </message>
    <message>
        <source>the driver refuses the command, or has nothing to run</source>
        <translation>驱动程序拒绝该命令，或没有可运行的内容</translation>
    </message>
    <message>
        <source>the command reads or writes something that is not a plain file</source>
        <translation>该命令读写的不是普通文件</translation>
    </message>
    <message>
        <source>a step that runs &apos;%1&apos; is left to the compiler</source>
        <translation>运行 &apos;%1&apos; 的步骤留给编译器处理</translation>
    </message>
    <message>
        <source>Link with -fgpu-rdc, --hip-link and the --offload-arch options that the objects were compiled with.</source>
        <translation>请使用 -fgpu-rdc、--hip-link 以及编译目标文件时所用的 --offload-arch 选项进行链接。</translation>
    </message>
    <message>
        <source>why: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>its result was not in the cache</source>
        <translation>其结果不在缓存中</translation>
    </message>
    <message>
        <source>Link with --offload-link, and compile every file for the same offload driver.</source>
        <translation>请使用 --offload-link 链接，并为同一种卸载驱动程序编译每个文件。</translation>
    </message>
    <message>
        <source>Put the archives with device code between -Wl,--whole-archive and -Wl,--no-whole-archive.</source>
        <translation>请将含设备代码的归档放在 -Wl,--whole-archive 与 -Wl,--no-whole-archive 之间。</translation>
    </message>
    <message>
        <source>Look among the link&apos;s options for what drops or hides symbols or sections.</source>
        <translation>请在链接选项中查找会丢弃或隐藏符号或节的选项。</translation>
    </message>
    <message>
        <source>The device code of %1 did not take part in the link.</source>
        <translation>%1 的设备代码未参与链接。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is left to the compiler</source>
        <translation>&apos;%1&apos; 留给编译器处理</translation>
    </message>
    <message>
        <source>the command is a configure step&apos;s test of the compiler</source>
        <translation>该命令是配置步骤对编译器的测试</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is left out, since it cannot be read: %2</source>
        <translation>&apos;%1&apos; 无法读取，已略去：%2</translation>
    </message>
    <message>
        <source>Rename the file.</source>
        <translation>请重命名该文件。</translation>
    </message>
    <message>
        <source>Run heavy jobs on</source>
        <translation>繁重作业的运行位置</translation>
    </message>
    <message>
        <source>Where heavy jobs run; auto means on Slurm&apos;s nodes inside an allocation, and otherwise on this computer.</source>
        <translation>繁重作业在哪里运行；auto 表示在资源分配内使用 Slurm 节点，否则使用本机。</translation>
    </message>
    <message>
        <source>Arguments for srun</source>
        <translation>srun 的参数</translation>
    </message>
    <message>
        <source>What each srun should receive, such as --partition=build or --account=NAME.</source>
        <translation>传给每个 srun 的内容，例如 --partition=build 或 --account=NAME。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Shell script</source>
        <translation>Shell 脚本</translation>
    </message>
    <message>
        <source>Ninja file</source>
        <translation>Ninja 文件</translation>
    </message>
    <message>
        <source>CMake project</source>
        <translation>CMake 项目</translation>
    </message>
    <message>
        <source>Compile commands for clangd</source>
        <translation>供 clangd 使用的编译命令</translation>
    </message>
    <message>
        <source>Job graph for Graphviz</source>
        <translation>供 Graphviz 使用的作业图</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a CMake build folder nor a compile_commands.json</source>
        <translation>&apos;%1&apos; 既不是 CMake 构建文件夹，也不是 compile_commands.json</translation>
    </message>
    <message>
        <source>there is no file or folder &apos;%1&apos;</source>
        <translation>不存在文件或文件夹 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Configure the project with &apos;cmake -B build&apos;, and import that folder.</source>
        <translation>请用 &apos;cmake -B build&apos; 配置项目，然后导入该文件夹。</translation>
    </message>
    <message>
        <source>CMake has not described the build in &apos;%1&apos;</source>
        <translation>CMake 尚未描述 &apos;%1&apos; 中的构建</translation>
    </message>
    <message>
        <source>Let the import run CMake, which runs the project&apos;s own CMake code.</source>
        <translation>请允许导入运行 CMake，这会执行项目自己的 CMake 代码。</translation>
    </message>
    <message>
        <source>The folder was moved or copied. Configure a new one, and import that.</source>
        <translation>该文件夹被移动或复制过。请配置一个新的并导入。</translation>
    </message>
    <message>
        <source>Move it away, or replace it with --force. --dry-run shows what would be written.</source>
        <translation>请将其移走，或用 --force 替换。--dry-run 会显示将写入的内容。</translation>
    </message>
    <message>
        <source>an argument that is not known to be harmless</source>
        <translation>无法确认无害的参数</translation>
    </message>
    <message>
        <source>it may name a program to run</source>
        <translation>它可能指定要运行的程序</translation>
    </message>
    <message>
        <source>a compiler that is not among the installed ones</source>
        <translation>不在已安装之列的编译器</translation>
    </message>
    <message>
        <source>an SDK that is not among the installed ones</source>
        <translation>不在已安装之列的 SDK</translation>
    </message>
    <message>
        <source>this project names things that you have not trusted</source>
        <translation>此项目指定了您尚未信任的内容</translation>
    </message>
    <message>
        <source>%1 has &apos;%2&apos;: %3</source>
        <translation>%1 含有 &apos;%2&apos;：%3</translation>
    </message>
    <message>
        <source>Even a preview runs the compiler with the project&apos;s settings, so these could run code.</source>
        <translation>即使只是预览，也会以项目的设置运行编译器，因此这些内容可能执行代码。</translation>
    </message>
    <message>
        <source>If you trust the project&apos;s authors, run &apos;fatline trust --grant&apos;.</source>
        <translation>如果您信任项目的作者，请运行 &apos;fatline trust --grant&apos;。</translation>
    </message>
    <message>
        <source>a newer Fatline wrote &apos;%1&apos;; revoke the trust to start again</source>
        <translation>&apos;%1&apos; 由更新的 Fatline 写入；请撤销信任以重新开始</translation>
    </message>
    <message>
        <source>Rename the file or folder whose name has it, or export a shell script.</source>
        <translation>请重命名名称中含有它的文件或文件夹，或导出为 shell 脚本。</translation>
    </message>
    <message>
        <source>Bear records only what is compiled while it watches, and may leave .hip files out of compile_commands.json. Run &apos;make clean&apos; and &apos;bear intercept -- make&apos;, and import events.json.</source>
        <translation>Bear 只记录它监视期间编译的内容，且可能不把 .hip 文件写入 compile_commands.json。请运行 &apos;make clean&apos; 和 &apos;bear intercept -- make&apos;，然后导入 events.json。</translation>
    </message>
    <message>
        <source>Record a clean build with &apos;bear intercept -- make&apos;, and import the events.json that it writes.</source>
        <translation>请用 &apos;bear intercept -- make&apos; 记录一次全新构建，然后导入它写出的 events.json。</translation>
    </message>
    <message>
        <source>a glob has more than the limit of %1 parts</source>
        <translation>某个通配模式的组成部分超过 %1 个的上限</translation>
    </message>
    <message>
        <source>targets use each other in a chain longer than the limit of %1</source>
        <translation>目标之间的依赖链长度超过 %1 的上限</translation>
    </message>
    <message>
        <source>glibc declares a 128-bit complex type, which this GPU does not have</source>
        <translation>glibc 声明了此 GPU 不支持的 128 位复数类型</translation>
    </message>
    <message>
        <source>Fatline could not see which files &apos;%1&apos; reads</source>
        <translation>Fatline 无法看到 &apos;%1&apos; 读取了哪些文件</translation>
    </message>
    <message>
        <source>Its results stay out of the cache, and a link runs in every build. A compile runs again only when a file changes that its command or its dependency file names.</source>
        <translation>其结果不会进入缓存，链接在每次构建时都会运行。只有命令或依赖文件中列出的文件改变时，编译才会重新运行。</translation>
    </message>
    <message>
        <source>Run &apos;fatline clean&apos; after adding a header that hides another. On Linux, use tools that are linked dynamically.</source>
        <translation>添加会遮蔽其他头文件的头文件后，请运行 &apos;fatline clean&apos;。在 Linux 上请使用动态链接的工具。</translation>
    </message>
    <message>
        <source>the tool&apos;s library &apos;%1&apos; changed</source>
        <translation>工具的库 &apos;%1&apos; 已改变</translation>
    </message>
    <message>
        <source>it was made with a prelude, and now has none</source>
        <translation>它是用预编译头生成的，而现在没有预编译头</translation>
    </message>
    <message>
        <source>the files in &apos;%1&apos; are not the same</source>
        <translation>&apos;%1&apos; 中的文件与之前不同</translation>
    </message>
    <message>
        <source>&apos;%1&apos; leads to another file</source>
        <translation>&apos;%1&apos; 指向了另一个文件</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses __TIME__, __DATE__ or __TIMESTAMP__</source>
        <translation>&apos;%1&apos; 使用了 __TIME__、__DATE__ 或 __TIMESTAMP__</translation>
    </message>
    <message>
        <source>commands that went to the compiler untouched, and are not shown: %1</source>
        <translation>原样交给编译器且未显示的命令：%1</translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation>%1 条，原因：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has lost its permissions</source>
        <translation>&apos;%1&apos; 丢失了权限</translation>
    </message>
    <message>
        <source>the link was not fully checked, because an input cannot be read</source>
        <translation>有输入无法读取，因此链接未经完整检查</translation>
    </message>
    <message>
        <source>Compile and link every file for the same GPUs.</source>
        <translation>请为相同的 GPU 编译和链接每个文件。</translation>
    </message>
    <message>
        <source>host code was not compared with device code in every file</source>
        <translation>并非每个文件的主机代码都与设备代码作了比较</translation>
    </message>
    <message>
        <source>host code registers &apos;%1&apos;, which the code for %2 lacks</source>
        <translation>主机代码注册了 &apos;%1&apos;，但 %2 的代码中没有它</translation>
    </message>
    <message>
        <source>host code registers %1 kernels or variables that the code for %2 lacks</source>
        <translation>主机代码注册了 %1 个内核或变量，但 %2 的代码中没有它们</translation>
    </message>
    <message>
        <source>%1, from %2, is not there for %3</source>
        <translation>来自 %2 的 %1 在 %3 上不存在</translation>
    </message>
    <message>
        <source>A launch or copy by such a name fails on that GPU. Usually an #if hides its definition, or the only use of a template, from the device&apos;s compile.</source>
        <translation>在该 GPU 上按此名称启动或复制会失败。通常是某个 #if 使设备编译看不到其定义或模板的唯一一次使用。</translation>
    </message>
    <message>
        <source>Move the definition or the launch out of the #if, or instantiate the template explicitly. Nothing is wrong if the program never uses it on that GPU.</source>
        <translation>请将定义或启动移出 #if，或显式实例化模板。如果程序从不在该 GPU 上使用它，则没有问题。</translation>
    </message>
    <message>
        <source>Build &apos;%1&apos; for %2 too, or take that out of &apos;archs&apos;.</source>
        <translation>请同时为 %2 构建 &apos;%1&apos;，或将其从 &apos;archs&apos; 中去掉。</translation>
    </message>
    <message>
        <source>Unless the source uses the time of day, or changed meanwhile, this is a fault in Fatline or a compiler that does not repeat itself. Do not use the output.</source>
        <translation>除非源文件使用了当前时间或在此期间被修改，否则这是 Fatline 的缺陷，或编译器的结果不可重复。请不要使用该输出。</translation>
    </message>
    <message>
        <source>Turn preludes off and clear the cache, then verify again. Please report what you find.</source>
        <translation>请关闭预编译头并清空缓存后再次验证，并报告您的发现。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could not be compared with the plain driver&apos;s result</source>
        <translation>无法将 &apos;%1&apos; 与直接使用驱动的结果进行比较</translation>
    </message>
    <message>
        <source>nvcc puts a random number into the names of a file that defines nothing for other files</source>
        <translation>对于未向其他文件提供任何定义的文件，nvcc 会在其名称中加入随机数</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not come out as with the plain driver: %2</source>
        <translation>&apos;%1&apos; 与直接使用驱动的结果不同：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; builds with Fatline, but not with the plain driver</source>
        <translation>&apos;%1&apos; 能用 Fatline 构建，但直接使用驱动则不能</translation>
    </message>
    <message>
        <source>this compiler would not apply %1 = &quot;%2&quot; to %3</source>
        <translation>此编译器不会将 %1 = &quot;%2&quot; 应用于%3</translation>
    </message>
    <message>
        <source>Fatline looks for each setting in the commands that the compiler says it would run. The build would succeed, but not as the settings say.</source>
        <translation>Fatline 会在编译器声称要运行的命令中查找每项设置。构建会成功，但不符合设置。</translation>
    </message>
    <message>
        <source>Try the other value of &apos;driver&apos;, or another compiler; &apos;fatline doctor&apos; lists them.</source>
        <translation>请尝试 &apos;driver&apos; 的另一个值或其他编译器；&apos;fatline doctor&apos; 会列出它们。</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>the labels of its images</source>
        <translation>其映像的标签</translation>
    </message>
    <message>
        <source>the device link&apos;s settings were not confirmed, because the linker wrapper does not say what it would run</source>
        <translation>链接器包装程序未说明它将运行什么，因此设备链接的设置未得到确认</translation>
    </message>
    <message>
        <source>the device link for %1</source>
        <translation>%1 的设备链接</translation>
    </message>
    <message>
        <source>the target&apos;s sources</source>
        <translation>目标的源文件</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists only on the host, and this code runs on the GPU.</source>
        <translation>&apos;%1&apos; 只存在于主机上，而这段代码在 GPU 上运行。</translation>
    </message>
    <message>
        <source>If it is yours, declare it __device__ too. If it is a library&apos;s, use one that device code can call.</source>
        <translation>如果它是您自己的，请同时声明为 __device__。如果它属于某个库，请改用设备代码可调用的版本。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists only on the GPU, and this code runs on the host.</source>
        <translation>&apos;%1&apos; 只存在于 GPU 上，而这段代码在主机上运行。</translation>
    </message>
    <message>
        <source>nvcc takes a constexpr function for the host&apos;s, unless it is told otherwise.</source>
        <translation>除非另行指定，nvcc 会把 constexpr 函数视为主机函数。</translation>
    </message>
    <message>
        <source>nvcc allows a device lambda in host code only when it is asked to.</source>
        <translation>只有在明确要求时，nvcc 才允许在主机代码中使用设备 lambda。</translation>
    </message>
    <message>
        <source>A kernel that launches another calls CUDA&apos;s device runtime, which only a device link can add.</source>
        <translation>启动其他内核的内核会调用 CUDA 的设备运行时，而只有设备链接才能加入它。</translation>
    </message>
    <message>
        <source>Each CUDA toolkit accepts only the host compilers that it was tested with.</source>
        <translation>每个 CUDA 工具包只接受经其测试的主机编译器。</translation>
    </message>
    <message>
        <source>Name a GCC or clang that this toolkit supports in &apos;host_compiler&apos;.</source>
        <translation>请在 &apos;host_compiler&apos; 中指定此工具包支持的 GCC 或 clang。</translation>
    </message>
    <message>
        <source>nvlink needs libnvvm for -dlto, and this toolkit lacks it.</source>
        <translation>nvlink 处理 -dlto 需要 libnvvm，而此工具包缺少它。</translation>
    </message>
    <message>
        <source>Install the whole toolkit, or remove -dlto.</source>
        <translation>请安装完整的工具包，或去掉 -dlto。</translation>
    </message>
    <message>
        <source>Install libomptarget (Debian: %1-%2-dev), or set openmp_path in fatline.local.toml.</source>
        <translation>请安装 libomptarget（Debian：%1-%2-dev），或在 fatline.local.toml 中设置 openmp_path。</translation>
    </message>
    <message>
        <source>clang would find other headers before those of %1</source>
        <translation>clang 会先找到其他头文件，而不是 %1 的头文件</translation>
    </message>
    <message>
        <source>libstdc++ would use a 128-bit type, which this GPU does not have</source>
        <translation>libstdc++ 会使用此 GPU 没有的 128 位类型</translation>
    </message>
    <message>
        <source>it finds the headers of another version before those of %1</source>
        <translation>它先找到了另一版本的头文件，而不是 %1 的头文件</translation>
    </message>
    <message>
        <source>Take the other version&apos;s folder out of CPATH, or unload its module.</source>
        <translation>请从 CPATH 中去掉另一版本的文件夹，或卸载其模块。</translation>
    </message>
    <message>
        <source>llvm-spirv is not installed, so LLVM&apos;s own back end writes SPIR-V</source>
        <translation>未安装 llvm-spirv，因此由 LLVM 自己的后端生成 SPIR-V</translation>
    </message>
    <message>
        <source>it cannot write SPIR-V: %1</source>
        <translation>它无法生成 SPIR-V：%1</translation>
    </message>
    <message>
        <source>Use ROCm&apos;s own compiler, or install the llvm-spirv of this clang&apos;s version.</source>
        <translation>请使用 ROCm 自带的编译器，或安装与此 clang 同版本的 llvm-spirv。</translation>
    </message>
    <message>
        <source>Fatline does not recognise %1, so it runs this driver command whole</source>
        <translation>Fatline 无法识别%1，因此整体运行这条驱动命令</translation>
    </message>
    <message>
        <source>a step that runs &apos;%1&apos;</source>
        <translation>运行 &apos;%1&apos; 的步骤</translation>
    </message>
    <message>
        <source>a compile for %1</source>
        <translation>针对 %1 的编译</translation>
    </message>
    <message>
        <source>nvcc refuses the command</source>
        <translation>nvcc 拒绝了该命令</translation>
    </message>
    <message>
        <source>nvcc cannot be given &apos;%1&apos;, because its shell would act on the %2</source>
        <translation>不能把 &apos;%1&apos; 传给 nvcc，因为它的 shell 会解释其中的 %2</translation>
    </message>
    <message>
        <source>Leave that character out. A macro can be defined in a header instead.</source>
        <translation>请去掉该字符。宏可以改在头文件中定义。</translation>
    </message>
    <message>
        <source>the line &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 这一行</translation>
    </message>
    <message>
        <source>the host compiler&apos;s option &apos;%1&apos;</source>
        <translation>主机编译器的选项 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not answer as nvcc does</source>
        <translation>&apos;%1&apos; 的回答与 nvcc 不符</translation>
    </message>
    <message>
        <source>nvcc cannot build &apos;%1&apos;, which has code of the model &apos;%2&apos;</source>
        <translation>nvcc 无法构建 &apos;%1&apos;，它含有 &apos;%2&apos; 模型的代码</translation>
    </message>
    <message>
        <source>Set &apos;toolchain&apos; only in the tables of the CUDA targets.</source>
        <translation>请只在 CUDA 目标的表中设置 &apos;toolchain&apos;。</translation>
    </message>
    <message>
        <source>&apos;driver&apos; chooses between clang&apos;s offload drivers, and nvcc has neither</source>
        <translation>&apos;driver&apos; 用于选择 clang 的卸载驱动，而 nvcc 两者都没有</translation>
    </message>
    <message>
        <source>Remove &apos;%1&apos;.</source>
        <translation>请删除 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>nvcc takes no host triple</source>
        <translation>nvcc 不接受主机三元组</translation>
    </message>
    <message>
        <source>Name a cross compiler in &apos;host_compiler&apos; instead.</source>
        <translation>请改为在 &apos;host_compiler&apos; 中指定交叉编译器。</translation>
    </message>
    <message>
        <source>%1 cannot build for %2</source>
        <translation>%1 无法为 %2 构建</translation>
    </message>
    <message>
        <source>Choose among %1, or name another toolkit in &apos;cuda_path&apos;.</source>
        <translation>请从 %1 中选择，或在 &apos;cuda_path&apos; 中指定其他工具包。</translation>
    </message>
    <message>
        <source>it does not work with the default host compiler</source>
        <translation>它无法与默认的主机编译器配合使用</translation>
    </message>
    <message>
        <source>no clang can build the target</source>
        <translation>没有 clang 能构建该目标</translation>
    </message>
    <message>
        <source>%1 leads to it</source>
        <translation>%1 指向它</translation>
    </message>
    <message>
        <source>%1 leads to %2</source>
        <translation>%1 指向 %2</translation>
    </message>
    <message>
        <source>it made the relocatable inputs</source>
        <translation>可重定位的输入是它生成的</translation>
    </message>
    <message>
        <source>it is a snapshot, but no released compiler can build the target</source>
        <translation>它是快照版本，但没有正式发布的编译器能构建该目标</translation>
    </message>
    <message>
        <source>it comes with %1</source>
        <translation>它随 %1 提供</translation>
    </message>
    <message>
        <source>it comes with another HIP, but no other compiler can build the target</source>
        <translation>它随另一个 HIP 提供，但没有其他编译器能构建该目标</translation>
    </message>
    <message>
        <source>it is the newest that can build the target</source>
        <translation>它是能构建该目标的最新版本</translation>
    </message>
    <message>
        <source>it is the newest that fits the SDKs and can build the target</source>
        <translation>它是与 SDK 匹配且能构建该目标的最新版本</translation>
    </message>
    <message>
        <source>%1 leads to %2 in %3, but the target is built with %4 in %5</source>
        <translation>%1 指向 %3 中的 %2，但该目标是用 %5 中的 %4 构建的</translation>
    </message>
    <message>
        <source>Load an SDK that can build it, or name the one that you want in fatline.local.toml.</source>
        <translation>请加载能构建它的 SDK，或在 fatline.local.toml 中指定所需的 SDK。</translation>
    </message>
    <message>
        <source>it has no classic offload driver</source>
        <translation>它没有经典卸载驱动</translation>
    </message>
    <message>
        <source>Set driver = &quot;auto&quot; and rebuild any prebuilt inputs, or use an earlier clang.</source>
        <translation>请设置 driver = &quot;auto&quot; 并重新构建预构建的输入，或使用较早的 clang。</translation>
    </message>
    <message>
        <source>No installed compiler can build this target; &apos;fatline doctor&apos; says why.</source>
        <translation>没有已安装的编译器能构建此目标；&apos;fatline doctor&apos; 会说明原因。</translation>
    </message>
    <message>
        <source>&apos;host_compiler&apos; is nvcc&apos;s, and clang builds this target</source>
        <translation>&apos;host_compiler&apos; 用于 nvcc，而此目标由 clang 构建</translation>
    </message>
    <message>
        <source>Set toolchain = &quot;nvcc&quot;, or remove &apos;host_compiler&apos;.</source>
        <translation>请设置 toolchain = &quot;nvcc&quot;，或删除 &apos;host_compiler&apos;。</translation>
    </message>
    <message>
        <source>Load ROCm, or remove &apos;toolchain&apos; to let Fatline choose a clang.</source>
        <translation>请加载 ROCm，或删除 &apos;toolchain&apos; 让 Fatline 选择 clang。</translation>
    </message>
    <message>
        <source>the package &apos;%1&apos; was not found</source>
        <translation>未找到软件包 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Install or load an MPI, so that mpicxx is in PATH or MPICXX names it.</source>
        <translation>请安装或加载 MPI，使 mpicxx 位于 PATH 中或由 MPICXX 指定。</translation>
    </message>
    <message>
        <source>Install or load it, so that &apos;pkg-config --list-all&apos; has it under that name.</source>
        <translation>请安装或加载它，使 &apos;pkg-config --list-all&apos; 以该名称列出它。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not say which compiler it would run</source>
        <translation>&apos;%1&apos; 未说明它将运行哪个编译器</translation>
    </message>
    <message>
        <source>the symbol &apos;%1&apos; has another linkage or visibility</source>
        <translation>符号 &apos;%1&apos; 的链接属性或可见性不同</translation>
    </message>
    <message>
        <source>strings or constant tables differ</source>
        <translation>字符串或常量表不同</translation>
    </message>
    <message>
        <source>the bytes differ, and the file has no symbols to compare it by</source>
        <translation>字节不同，且该文件没有可供比较的符号</translation>
    </message>
    <message>
        <source>the bytes differ, and Fatline cannot look further into this kind of file</source>
        <translation>字节不同，且 Fatline 无法进一步查看此类文件</translation>
    </message>
    <message>
        <source>there are %1 images for %2 in place of %3</source>
        <translation>%2 有 %1 个映像，而不是 %3 个</translation>
    </message>
    <message>
        <source>for %1, %2</source>
        <translation>对于 %1，%2</translation>
    </message>
    <message>
        <source>only one of the two registers &apos;%1&apos; with the runtime</source>
        <translation>两者中只有一个向运行时注册了 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the symbol &apos;%1&apos; is there only with Fatline</source>
        <translation>符号 &apos;%1&apos; 只在使用 Fatline 时存在</translation>
    </message>
    <message>
        <source>the symbol &apos;%1&apos; is missing</source>
        <translation>缺少符号 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the instructions of &apos;%1&apos; differ</source>
        <translation>&apos;%1&apos; 的指令不同</translation>
    </message>
    <message>
        <source>the data of &apos;%1&apos; differs</source>
        <translation>&apos;%1&apos; 的数据不同</translation>
    </message>
    <message>
        <source>for the host, %1</source>
        <translation>对于主机，%1</translation>
    </message>
    <message>
        <source>Fatline reads what host code registers only from ELF and bitcode</source>
        <translation>Fatline 只能从 ELF 和位码中读取主机代码注册的内容</translation>
    </message>
    <message>
        <source>This is not the same: some functions, such as powf, stay precise and slower with clang.</source>
        <translation>两者并不相同：使用 clang 时，powf 等函数仍是精确且较慢的版本。</translation>
    </message>
    <message>
        <source>nvcc&apos;s -g is for the host only.</source>
        <translation>nvcc 的 -g 只作用于主机。</translation>
    </message>
    <message>
        <source>Fatline asks each computer&apos;s own MPI for its folders and libraries.</source>
        <translation>Fatline 会向每台计算机自己的 MPI 询问其文件夹和库。</translation>
    </message>
    <message>
        <source>(no -cudart)</source>
        <translation>（无 -cudart）</translation>
    </message>
    <message>
        <source>nvcc optimises device code whatever -O says. A debug profile must set device_opt too.</source>
        <translation>无论 -O 如何，nvcc 都会优化设备代码。调试配置还必须设置 device_opt。</translation>
    </message>
    <message>
        <source>clang will build what %1 built, so the kernels can differ, and some code may not compile</source>
        <translation>原由 %1 构建的内容将改由 clang 构建，因此内核可能不同，部分代码可能无法编译</translation>
    </message>
    <message>
        <source>Build, and compare with the original program: fatline diff ORIGINAL build/default/NAME</source>
        <translation>请构建后与原程序比较：fatline diff ORIGINAL build/default/NAME</translation>
    </message>
    <message>
        <source>flags have no exact equivalent, so the program may not be the same</source>
        <translation>有些标志没有完全等价的形式，程序可能因此不同</translation>
    </message>
    <message>
        <source>the build has tests or install rules, which a project file cannot hold</source>
        <translation>该构建含有测试或安装规则，项目文件无法容纳它们</translation>
    </message>
    <message>
        <source>Keep CMake for those, or let it build with &apos;fatline cc&apos; in place of importing.</source>
        <translation>请继续用 CMake 处理它们，或不导入而让 CMake 通过 &apos;fatline cc&apos; 构建。</translation>
    </message>
    <message>
        <source>the install rule of &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 的安装规则</translation>
    </message>
    <message>
        <source>the tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>some names of outputs are lost: each target makes one file, in one folder</source>
        <translation>部分输出名称会丢失：每个目标只在一个文件夹中生成一个文件</translation>
    </message>
    <message>
        <source>A library keeps the name by which programs load it. Make any other names by hand.</source>
        <translation>库会保留程序加载它时所用的名称。其他名称请手动创建。</translation>
    </message>
    <message>
        <source>it neither compiles one source nor links</source>
        <translation>它既不是编译单个源文件，也不是链接</translation>
    </message>
    <message>
        <source>The command names that arch, but the compiler leaves it out without a word.</source>
        <translation>命令指定了该架构，但编译器悄悄略过了它。</translation>
    </message>
    <message>
        <source>Give each arch in an --offload-arch of its own.</source>
        <translation>请为每个架构单独写一个 --offload-arch。</translation>
    </message>
    <message>
        <source>the command makes several files of it</source>
        <translation>该命令用它生成了多个文件</translation>
    </message>
    <message>
        <source>%1 writes more files than its output</source>
        <translation>%1 在输出之外还写入了其他文件</translation>
    </message>
    <message>
        <source>the libraries that the linker found by itself were not checked</source>
        <translation>链接器自行找到的库未经检查</translation>
    </message>
    <message>
        <source>Give nvcc&apos;s device link every object, and the GPUs that they were compiled for.</source>
        <translation>请把每个目标文件及其编译所针对的 GPU 都交给 nvcc 的设备链接。</translation>
    </message>
    <message>
        <source>Link with clang and --offload-link: GCC does not link device code.</source>
        <translation>请用 clang 和 --offload-link 链接：GCC 不会链接设备代码。</translation>
    </message>
    <message>
        <source>the link was not fully checked, because its output cannot be read</source>
        <translation>输出无法读取，因此链接未经完整检查</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no compiler that Fatline knows</source>
        <translation>&apos;%1&apos; 不是 Fatline 认识的编译器</translation>
    </message>
    <message>
        <source>every arch has a suffix, so this does not run on later generations of GPUs</source>
        <translation>每个架构都带后缀，因此无法在更新一代的 GPU 上运行</translation>
    </message>
    <message>
        <source>Add an arch without a suffix to &apos;archs&apos;, such as sm_90.</source>
        <translation>请在 &apos;archs&apos; 中添加不带后缀的架构，例如 sm_90。</translation>
    </message>
    <message>
        <source>PTX for %1 lets the program run on later GPUs</source>
        <translation>%1 的 PTX 使程序能在更新的 GPU 上运行</translation>
    </message>
    <message>
        <source>PTX for %1 lets the program run on its family of GPUs</source>
        <translation>%1 的 PTX 使程序能在同一系列的 GPU 上运行</translation>
    </message>
    <message>
        <source>-dlto optimises in the device link, and without rdc there is none</source>
        <translation>-dlto 在设备链接中进行优化，而没有 rdc 就没有设备链接</translation>
    </message>
    <message>
        <source>nvcc has no level &apos;%1&apos; for device code</source>
        <translation>nvcc 的设备代码没有 &apos;%1&apos; 级别</translation>
    </message>
    <message>
        <source>the way in which this clang embeds device code</source>
        <translation>此 clang 嵌入设备代码的方式</translation>
    </message>
    <message>
        <source>without -flto, this clang gives the device linker no level</source>
        <translation>没有 -flto 时，此 clang 不会把优化级别传给设备链接器</translation>
    </message>
    <message>
        <source>a device link without clang-linker-wrapper</source>
        <translation>不使用 clang-linker-wrapper 的设备链接</translation>
    </message>
    <message>
        <source>relocatable device code needs a device link</source>
        <translation>可重定位设备代码需要设备链接</translation>
    </message>
    <message>
        <source>the inputs were compiled with -dlto</source>
        <translation>输入是用 -dlto 编译的</translation>
    </message>
    <message>
        <source>the CUDA runtime, as nvcc links it</source>
        <translation>按 nvcc 的方式链接的 CUDA 运行时</translation>
    </message>
    <message>
        <source>a kernel launch from device code needs it</source>
        <translation>从设备代码启动内核需要它</translation>
    </message>
    <message>
        <source>nvcc does not say how it would link</source>
        <translation>nvcc 未说明它将如何链接</translation>
    </message>
    <message>
        <source>the targets &apos;%1&apos; and &apos;%2&apos; would both make &apos;%3&apos;</source>
        <translation>目标 &apos;%1&apos; 和 &apos;%2&apos; 都会生成 &apos;%3&apos;</translation>
    </message>
    <message>
        <source>Give one of them another &apos;output_name&apos;.</source>
        <translation>请为其中一个设置不同的 &apos;output_name&apos;。</translation>
    </message>
    <message>
        <source>a flag that nvcc does not know is for the host compiler</source>
        <translation>nvcc 不认识的标志交给主机编译器</translation>
    </message>
    <message>
        <source>Install GNU binutils and LLVM&apos;s tools.</source>
        <translation>请安装 GNU binutils 和 LLVM 工具。</translation>
    </message>
    <message>
        <source>The device link makes cubins only. Without rdc, Fatline embeds PTX for the newest arch that has no suffix.</source>
        <translation>设备链接只生成 cubin。不使用 rdc 时，Fatline 会为不带后缀的最新架构嵌入 PTX。</translation>
    </message>
    <message>
        <source>Output name</source>
        <translation>输出名称</translation>
    </message>
    <message>
        <source>The output&apos;s file name, exactly; without it, the name follows from the target&apos;s name and type.</source>
        <translation>输出的确切文件名；未设置时由目标的名称和类型决定。</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Installed libraries to compile and link with, by their pkg-config names, and mpi.</source>
        <translation>编译和链接时使用的已安装库，填写其 pkg-config 名称或 mpi。</translation>
    </message>
    <message>
        <source>CUDA runtime</source>
        <translation>CUDA 运行时</translation>
    </message>
    <message>
        <source>How CUDA&apos;s runtime is linked; auto means static with nvcc, and shared with clang.</source>
        <translation>CUDA 运行时的链接方式；auto 表示 nvcc 用静态链接，clang 用动态链接。</translation>
    </message>
    <message>
        <source>Arguments for the compiler that links: clang, or nvcc&apos;s host compiler.</source>
        <translation>传给执行链接的编译器（clang 或 nvcc 的主机编译器）的参数。</translation>
    </message>
    <message>
        <source>A clang, nvcc or hipcc, by name or path; without it, the best installed one that can build the target.</source>
        <translation>clang、nvcc 或 hipcc 的名称或路径；未设置时使用能构建该目标的最佳已安装编译器。</translation>
    </message>
    <message>
        <source>Host compiler</source>
        <translation>主机编译器</translation>
    </message>
    <message>
        <source>The C++ compiler that nvcc uses for host code, by name or path; without it, GCC.</source>
        <translation>nvcc 用于主机代码的 C++ 编译器的名称或路径；未设置时为 GCC。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a file name of letters, digits and . _ + - that starts with a letter, a digit or _</source>
        <translation>&apos;%1&apos; 不是由字母、数字和 . _ + - 组成且以字母、数字或 _ 开头的文件名</translation>
    </message>
    <message>
        <source>nvcc builds only CUDA</source>
        <translation>nvcc 只能构建 CUDA</translation>
    </message>
    <message>
        <source>Use a clang.</source>
        <translation>请使用 clang。</translation>
    </message>
    <message>
        <source>%1 does not have these archs</source>
        <translation>%1 没有这些架构</translation>
    </message>
    <message>
        <source>Use another release of the CUDA toolkit.</source>
        <translation>请使用其他版本的 CUDA 工具包。</translation>
    </message>
    <message>
        <source>the sources have code for several models (%1), and &apos;%2&apos; is a guess</source>
        <translation>源文件含有多种模型的代码（%1），&apos;%2&apos; 只是猜测</translation>
    </message>
    <message>
        <source>Change &apos;model&apos; if another is meant, and add the macro that selects it to &apos;defines&apos;.</source>
        <translation>如果应为其他模型，请修改 &apos;model&apos;，并把用于选择它的宏加入 &apos;defines&apos;。</translation>
    </message>
    <message>
        <source>the option %1 is not known to work the same with one</source>
        <translation>尚不确定选项 %1 在使用预编译头时效果是否相同</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has &apos;#pragma %2&apos;, which is not known to survive precompiling</source>
        <translation>&apos;%1&apos; 含有 &apos;#pragma %2&apos;，尚不确定它能否在预编译后保留</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a &apos;#pragma %2&apos; that is not paired within the prelude</source>
        <translation>&apos;%1&apos; 含有在预编译头中未配对的 &apos;#pragma %2&apos;</translation>
    </message>
    <message>
        <source>host code in &apos;%1&apos; may use the device variable &apos;%2&apos;, and a precompiled header would forget that</source>
        <translation>&apos;%1&apos; 中的主机代码可能使用设备变量 &apos;%2&apos;，而预编译头会丢失这一信息</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses a file&apos;s name in a way that precompiling would change (%2)</source>
        <translation>&apos;%1&apos; 使用文件名的方式会因预编译而改变（%2）</translation>
    </message>
    <message>
        <source>a header could find &apos;%1&apos; in place of the one that it means</source>
        <translation>某个头文件可能会找到 &apos;%1&apos;，而不是它所指的文件</translation>
    </message>
    <message>
        <source>the headers give an error without the rest of the source</source>
        <translation>缺少源文件的其余部分时，这些头文件会报错</translation>
    </message>
    <message>
        <source>Fatline could not see which files the compiler reads</source>
        <translation>Fatline 无法看到编译器读取了哪些文件</translation>
    </message>
    <message>
        <source>There is no prelude, because %1</source>
        <translation>没有预编译头，因为%1</translation>
    </message>
    <message>
        <source>The prelude ends before %1, because %2</source>
        <translation>预编译头在 %1 之前结束，因为%2</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>the project has no tests</source>
        <translation>项目没有测试</translation>
    </message>
    <message>
        <source>no test&apos;s name matches &apos;%1&apos;</source>
        <translation>没有测试的名称匹配“%1”</translation>
    </message>
    <message>
        <source>the test &apos;%1&apos; did not pass: %2</source>
        <translation>测试“%1”未通过：%2</translation>
    </message>
    <message>
        <source>the target &apos;%1&apos;</source>
        <translation>目标“%1”</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 个</translation>
    </message>
    <message>
        <source>the project builds for %1, and not as chosen for %2</source>
        <translation>项目为 %1 构建，而不是所选的 %2</translation>
    </message>
    <message>
        <source>Its CMake files name GPUs of their own, or take them from a variable that Fatline does not know.</source>
        <translation>它的 CMake 文件自行指定了 GPU，或从 Fatline 不认识的变量中获取。</translation>
    </message>
    <message>
        <source>Set force_archs = true in [cmake], or set the project&apos;s own variable in &apos;variables&apos;.</source>
        <translation>请在 [cmake] 中设置 force_archs = true，或在“variables”中设置项目自己的变量。</translation>
    </message>
    <message>
        <source>no target builds device code for %1</source>
        <translation>没有目标为 %1 构建设备代码</translation>
    </message>
    <message>
        <source>Turn on the project&apos;s GPU code in &apos;variables&apos;. If it expects hipcc as its C++ compiler, set toolchain = &quot;hipcc&quot;. For OpenMP without offload flags, set model = &quot;openmp&quot;.</source>
        <translation>请在“variables”中开启项目的 GPU 代码。对于没有卸载选项的 OpenMP，请设置 model = &quot;openmp&quot;。如果项目要求以 hipcc 作为 C++ 编译器，请设置 toolchain = &quot;hipcc&quot;。</translation>
    </message>
    <message>
        <source>Add %1 to &apos;variables&apos; in [cmake].</source>
        <translation>请将 %1 添加到 [cmake] 的“variables”中。</translation>
    </message>
    <message>
        <source>the project builds for %1, which you have not chosen</source>
        <translation>项目为 %1 构建，而您并未选择它</translation>
    </message>
    <message>
        <source>Fatline builds with Ninja and with Unix Makefiles, not with &apos;%1&apos;</source>
        <translation>Fatline 使用 Ninja 和 Unix Makefiles 构建，不支持“%1”</translation>
    </message>
    <message>
        <source>no target compiles &apos;%1&apos;</source>
        <translation>没有目标编译“%1”</translation>
    </message>
    <message>
        <source>Fatline has left it as it is.</source>
        <translation>Fatline 未对其做任何改动。</translation>
    </message>
    <message>
        <source>Name another folder in &apos;build_dir&apos;, or remove it to let Fatline make one.</source>
        <translation>请在“build_dir”中指定其他文件夹，或删除该项让 Fatline 自行创建。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is configured once you save the project file</source>
        <translation>保存项目文件后才会配置“%1”</translation>
    </message>
    <message>
        <source>this is a CMake project, and cmake was not found</source>
        <translation>这是 CMake 项目，但未找到 cmake</translation>
    </message>
    <message>
        <source>Install CMake 3.19 or later, or load its module, so that PATH leads to it.</source>
        <translation>请安装 CMake 3.19 或更高版本，或加载其模块，使 PATH 能找到它。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a build folder of other sources, those in &apos;%2&apos;</source>
        <translation>“%1”是其他源码（位于“%2”）的构建文件夹</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was configured in &apos;%2&apos;, and has been moved or copied</source>
        <translation>“%1”是在“%2”中配置的，之后被移动或复制</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was configured with %2=%3, which CMake cannot change</source>
        <translation>“%1”是以 %2=%3 配置的，CMake 无法更改</translation>
    </message>
    <message>
        <source>Run &apos;fatline configure --fresh&apos; to empty its cache, or name another folder in &apos;build_dir&apos;.</source>
        <translation>请运行“fatline configure --fresh”清空其缓存，或在“build_dir”中指定其他文件夹。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not count: &apos;%2&apos; keeps the compilers that it was configured with</source>
        <translation>“%1”不起作用：“%2”保留配置时所用的编译器</translation>
    </message>
    <message>
        <source>a GPU command runs as it is, without the cache, because %1</source>
        <translation>一条 GPU 命令按原样运行且不使用缓存，原因：%1</translation>
    </message>
    <message>
        <source>called from here</source>
        <translation>从此处调用</translation>
    </message>
    <message>
        <source>reported here</source>
        <translation>在此处报告</translation>
    </message>
    <message>
        <source>One command cannot give each side its own settings, so these need Fatline.</source>
        <translation>一条命令无法为每一侧提供各自的设置，因此这些设置需要 Fatline。</translation>
    </message>
    <message>
        <source>Before project(), in the top CMakeLists.txt:</source>
        <translation>在顶层 CMakeLists.txt 的 project() 之前：</translation>
    </message>
    <message>
        <source>At the end of the top CMakeLists.txt:</source>
        <translation>在顶层 CMakeLists.txt 的末尾：</translation>
    </message>
    <message>
        <source>CMake&apos;s cache names it</source>
        <translation>CMake 的缓存指定了它</translation>
    </message>
    <message>
        <source>there is no preset &apos;%1&apos;</source>
        <translation>没有预设“%1”</translation>
    </message>
    <message>
        <source>Set &apos;source&apos; in [cmake] to the folder that holds it.</source>
        <translation>请将 [cmake] 中的“source”设为包含它的文件夹。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds sources, so a build would write among them</source>
        <translation>“%1”包含源文件，构建会写入其中</translation>
    </message>
    <message>
        <source>clang needs these to find the SDK</source>
        <translation>clang 需要这些才能找到 SDK</translation>
    </message>
    <message>
        <source>this HIP has no package where CMake&apos;s HIP language looks for one</source>
        <translation>在 CMake 的 HIP 语言查找的位置，此 HIP 没有软件包</translation>
    </message>
    <message>
        <source>the settings have changed</source>
        <translation>设置已更改</translation>
    </message>
    <message>
        <source>the build tool cannot say before it runs</source>
        <translation>构建工具在运行前无法确定</translation>
    </message>
    <message>
        <source>Ninja finds its command out of date</source>
        <translation>Ninja 认为其命令已过时</translation>
    </message>
    <message>
        <source>In CMake, set CUDA_SEPARABLE_COMPILATION, or compile and link HIP with -fgpu-rdc.</source>
        <translation>请在 CMake 中设置 CUDA_SEPARABLE_COMPILATION，或用 -fgpu-rdc 编译并链接 HIP。</translation>
    </message>
    <message>
        <source>Make the like change in the CMake files: %1</source>
        <translation>请在 CMake 文件中做相应更改：%1</translation>
    </message>
    <message>
        <source>Uses the thread&apos;s stack, which lies in global memory: a spill, or an array that is not in registers.</source>
        <translation>使用位于全局内存中的线程栈：可能是溢出，或不在寄存器中的数组。</translation>
    </message>
    <message>
        <source>Changes memory atomically. Threads with the same address take turns.</source>
        <translation>以原子方式修改内存。地址相同的线程依次执行。</translation>
    </message>
    <message>
        <source>Uses a pointer that may be to global, shared or stack memory: the compiler could not tell which.</source>
        <translation>使用可能指向全局、共享或栈内存的指针：编译器无法确定是哪一种。</translation>
    </message>
    <message>
        <source>Copies between global and shared memory in the background.</source>
        <translation>在后台于全局内存和共享内存之间复制。</translation>
    </message>
    <message>
        <source>Loads from global memory. It is fastest when neighbouring threads read neighbouring addresses.</source>
        <translation>从全局内存加载。相邻线程读取相邻地址时最快。</translation>
    </message>
    <message>
        <source>Stores to global memory.</source>
        <translation>存储到全局内存。</translation>
    </message>
    <message>
        <source>Exchanges values between the threads of one wave.</source>
        <translation>在同一个 wave 的线程之间交换值。</translation>
    </message>
    <message>
        <source>Uses shared memory. Threads that meet in one bank take turns.</source>
        <translation>使用共享内存。访问同一存储体的线程依次执行。</translation>
    </message>
    <message>
        <source>Loads a value that is the same for the whole wave, such as a kernel argument.</source>
        <translation>加载对整个 wave 相同的值，例如内核参数。</translation>
    </message>
    <message>
        <source>Waits for all threads of the block.</source>
        <translation>等待块中的所有线程。</translation>
    </message>
    <message>
        <source>Waits until earlier memory operations have finished.</source>
        <translation>等待之前的内存操作完成。</translation>
    </message>
    <message>
        <source>Only guides or delays the instructions around it.</source>
        <translation>仅用于引导或延迟周围的指令。</translation>
    </message>
    <message>
        <source>Splits or rejoins the wave&apos;s threads, where they take different paths.</source>
        <translation>在 wave 的线程走不同路径时将其分开或重新汇合。</translation>
    </message>
    <message>
        <source>Branches.</source>
        <translation>分支。</translation>
    </message>
    <message>
        <source>Calls a function that was not inlined.</source>
        <translation>调用未被内联的函数。</translation>
    </message>
    <message>
        <source>Ends the kernel or the function.</source>
        <translation>结束内核或函数。</translation>
    </message>
    <message>
        <source>Multiplies small matrices on the matrix cores.</source>
        <translation>在矩阵核心上做小矩阵乘法。</translation>
    </message>
    <message>
        <source>Moves a value to or from an accumulator register.</source>
        <translation>将值移入或移出累加寄存器。</translation>
    </message>
    <message>
        <source>Moves a value between one thread&apos;s register and a register of the whole wave.</source>
        <translation>在单个线程的寄存器与整个 wave 的寄存器之间移动值。</translation>
    </message>
    <message>
        <source>Divides, or is one of the many steps of an exact division.</source>
        <translation>除法，或精确除法众多步骤中的一步。</translation>
    </message>
    <message>
        <source>A special function. These run at a fraction of the rate of an addition.</source>
        <translation>特殊函数。其速率只有加法的几分之一。</translation>
    </message>
    <message>
        <source>Double precision, which is much slower than single on all but data-centre GPUs.</source>
        <translation>双精度；除数据中心 GPU 外，比单精度慢得多。</translation>
    </message>
    <message>
        <source>Works on two packed values at once.</source>
        <translation>同时处理两个打包的值。</translation>
    </message>
    <message>
        <source>Multiplies and adds in one step.</source>
        <translation>一步完成乘法和加法。</translation>
    </message>
    <message>
        <source>Integer arithmetic, often for an address.</source>
        <translation>整数运算，常用于计算地址。</translation>
    </message>
    <message>
        <source>Converts between types.</source>
        <translation>类型转换。</translation>
    </message>
    <message>
        <source>Compares, and gives each thread a true or a false.</source>
        <translation>比较，并给每个线程一个真或假。</translation>
    </message>
    <message>
        <source>Chooses one of two values without a branch.</source>
        <translation>不经分支从两个值中选择一个。</translation>
    </message>
    <message>
        <source>Runs once for the whole wave.</source>
        <translation>对整个 wave 运行一次。</translation>
    </message>
    <message>
        <source>Runs for each thread of the wave.</source>
        <translation>对 wave 的每个线程运行。</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Scalar</source>
        <translation>标量</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>A spill: puts a value aside, since the registers are full.</source>
        <translation>溢出：寄存器已满，因此暂存一个值。</translation>
    </message>
    <message>
        <source>A reload: fetches a value that was spilled.</source>
        <translation>重载：取回已溢出的值。</translation>
    </message>
    <message>
        <source>the settings in &apos;%1&apos; are missing or damaged</source>
        <translation>“%1”中的设置缺失或已损坏</translation>
    </message>
    <message>
        <source>Run &apos;fatline configure --fresh&apos; in the project&apos;s folder.</source>
        <translation>请在项目文件夹中运行“fatline configure --fresh”。</translation>
    </message>
    <message>
        <source>%1 changed after this project was imported</source>
        <translation>%1 在导入此项目后发生了更改</translation>
    </message>
    <message>
        <source>An import is a copy. Sources, macros and flags that were added there are not built here.</source>
        <translation>导入只是副本。在那里添加的源文件、宏和选项不会在此构建。</translation>
    </message>
    <message>
        <source>Import again with --force. Or make the same change here, and then update &apos;imported_from&apos;.</source>
        <translation>请用 --force 重新导入。或在此做相同的更改，然后更新“imported_from”。</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE with a key that this project&apos;s [settings] or [cmake] can hold, not &apos;%1&apos;</source>
        <translation>--set 需要 KEY=VALUE，且键须是此项目的 [settings] 或 [cmake] 可包含的，而不是“%1”</translation>
    </message>
    <message>
        <source>in a CMake project, the CMake files decide &apos;%1&apos;</source>
        <translation>在 CMake 项目中，“%1”由 CMake 文件决定</translation>
    </message>
    <message>
        <source>Remove it, or remove [cmake] if the project is not CMake&apos;s.</source>
        <translation>请删除它；如果这不是 CMake 项目，请删除 [cmake]。</translation>
    </message>
    <message>
        <source>Add a table [cmake] to let CMake build it.</source>
        <translation>添加 [cmake] 表即可让 CMake 构建它。</translation>
    </message>
    <message>
        <source>Source folder</source>
        <translation>源码文件夹</translation>
    </message>
    <message>
        <source>The folder that holds the top CMakeLists.txt.</source>
        <translation>包含顶层 CMakeLists.txt 的文件夹。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>A configure preset of CMakePresets.json or CMakeUserPresets.json.</source>
        <translation>CMakePresets.json 或 CMakeUserPresets.json 中的配置预设。</translation>
    </message>
    <message>
        <source>Build folder</source>
        <translation>构建文件夹</translation>
    </message>
    <message>
        <source>Where CMake builds; without it, the preset&apos;s folder, or one of Fatline&apos;s own for each profile.</source>
        <translation>CMake 构建的位置；未设置时使用预设的文件夹，或 Fatline 为每个配置方案创建的文件夹。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Cache variables to set, as NAME=VALUE.</source>
        <translation>要设置的缓存变量，格式为 NAME=VALUE。</translation>
    </message>
    <message>
        <source>Insist on the chosen GPUs</source>
        <translation>强制使用所选 GPU</translation>
    </message>
    <message>
        <source>Builds for archs even where the CMake files name other GPUs.</source>
        <translation>即使 CMake 文件指定了其他 GPU，也为 archs 构建。</translation>
    </message>
    <message>
        <source>Allow lost kernels</source>
        <translation>允许丢失内核</translation>
    </message>
    <message>
        <source>Makes a link that lost kernels a warning, not an error.</source>
        <translation>将丢失内核的链接视为警告而非错误。</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>导入自</translation>
    </message>
    <message>
        <source>The files that an import read, each with a digest, so that a change to one is noticed.</source>
        <translation>导入时读取的文件，各带一个摘要，以便发现更改。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form NAME=VALUE</source>
        <translation>“%1”不是 NAME=VALUE 的形式</translation>
    </message>
    <message>
        <source>only a CMake project can do that, and %1 has no [cmake]</source>
        <translation>只有 CMake 项目可以这样做，而 %1 没有 [cmake]</translation>
    </message>
    <message>
        <source>in a CMake project, CMake writes the build files and the compile commands, in &apos;%1&apos;</source>
        <translation>在 CMake 项目中，构建文件和编译命令由 CMake 写入“%1”</translation>
    </message>
    <message>
        <source>CMake: one kernel for AMD or NVIDIA, with a generated header, tests and an install rule</source>
        <translation>CMake：适用于 AMD 或 NVIDIA 的一个内核，带生成的头文件、测试和安装规则</translation>
    </message>
    <message>
        <source>this compile for %1 has no %2 to show</source>
        <translation>针对 %1 的此次编译没有可显示的 %2</translation>
    </message>
    <message>
        <source>with line tables, %1 instructions of &apos;%2&apos; come out differently for %3</source>
        <translation>使用行号表时，“%2”针对 %3 有 %1 条指令不同</translation>
    </message>
    <message>
        <source>The code and the figures shown are those of the build. Some source lines may be off.</source>
        <translation>显示的代码和数据来自构建。部分源码行可能有偏差。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not compiled for a GPU</source>
        <translation>“%1”不是为 GPU 编译的</translation>
    </message>
    <message>
        <source>For a header, name a source that includes it.</source>
        <translation>对于头文件，请指定包含它的源文件。</translation>
    </message>
    <message>
        <source>nothing in this project turns &apos;%1&apos; into machine code for %2</source>
        <translation>此项目中没有任何步骤将“%1”变成 %2 的机器码</translation>
    </message>
    <message>
        <source>HIP leaves room for blocks of 1024 threads, which limits the registers. With this, a launch of more than %1 fails. __launch_bounds__(%1) does the same for one kernel.</source>
        <translation>HIP 为 1024 个线程的块预留空间，这限制了寄存器数量。使用此设置后，超过 %1 的启动会失败。__launch_bounds__(%1) 可对单个内核起同样作用。</translation>
    </message>
    <message>
        <source>It limits every kernel that has no __launch_bounds__.</source>
        <translation>它会限制所有没有 __launch_bounds__ 的内核。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a build folder of its own; try it in another profile</source>
        <translation>“%1”需要单独的构建文件夹；请在另一个配置方案中尝试</translation>
    </message>
    <message>
        <source>No figure changes</source>
        <translation>没有数据变化</translation>
    </message>
    <message>
        <source>configuring runs the project&apos;s CMake code</source>
        <translation>配置会运行项目的 CMake 代码</translation>
    </message>
    <message>
        <source>With &apos;incremental&apos;, device code is optimised in parts, and inlining can differ.</source>
        <translation>使用 &apos;incremental&apos; 时，设备代码分块优化，内联结果可能不同。</translation>
    </message>
    <message>
        <source>Build without &apos;incremental&apos; where you need the plain driver&apos;s code.</source>
        <translation>需要与普通驱动程序相同的代码时，请不使用 &apos;incremental&apos; 构建。</translation>
    </message>
    <message>
        <source>this OpenMP code will run on one thread</source>
        <translation>这段 OpenMP 代码将以单线程运行</translation>
    </message>
    <message>
        <source>It is compiled without OpenMP, so the directive is ignored. With clang that is also so for -fopenmp=libgomp.</source>
        <translation>编译时未启用 OpenMP，因此该指令被忽略。对 clang 而言，-fopenmp=libgomp 也是如此。</translation>
    </message>
    <message>
        <source>Use &quot;-fopenmp&quot; in &apos;flags&apos; and &apos;link_flags&apos;. With nvcc it is &quot;-fopenmp&quot; in &apos;host_flags&apos;.</source>
        <translation>请在 &apos;flags&apos; 和 &apos;link_flags&apos; 中使用 &quot;-fopenmp&quot;。使用 nvcc 时，将 &quot;-fopenmp&quot; 写入 &apos;host_flags&apos;。</translation>
    </message>
    <message>
        <source>this code requires unified shared memory, which %1 does not have</source>
        <translation>此代码需要统一共享内存，而 %1 不支持</translation>
    </message>
    <message>
        <source>On AMD GPUs it takes xnack. Without that, a kernel faults when it touches the host&apos;s memory.</source>
        <translation>在 AMD GPU 上需要 xnack，否则内核访问主机内存时会出错。</translation>
    </message>
    <message>
        <source>Build for a GPU with xnack+ and run with HSA_XNACK=1, or map the data and remove the directive.</source>
        <translation>请为带 xnack+ 的 GPU 构建并以 HSA_XNACK=1 运行，或映射数据并删除该指令。</translation>
    </message>
    <message>
        <source>the GPU has no &apos;long double&apos;; if device code uses it, that is known to crash the compiler</source>
        <translation>该 GPU 没有 &apos;long double&apos;；已知在设备代码中使用它会导致编译器崩溃</translation>
    </message>
    <message>
        <source>CUDA 12 removed texture and surface references, and the functions that bind them.</source>
        <translation>CUDA 12 移除了纹理和表面引用及其绑定函数。</translation>
    </message>
    <message>
        <source>Use texture or surface objects (cudaCreateTextureObject), or set &apos;cuda_path&apos; to a toolkit of release 11.</source>
        <translation>请使用纹理或表面对象（cudaCreateTextureObject），或将 &apos;cuda_path&apos; 设为 11 版工具包。</translation>
    </message>
    <message>
        <source>CUDA 13 removed &apos;%1&apos; from cudaDeviceProp.</source>
        <translation>CUDA 13 从 cudaDeviceProp 中移除了 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Ask cudaDeviceGetAttribute for it, or set &apos;cuda_path&apos; to a toolkit of release 12.</source>
        <translation>请通过 cudaDeviceGetAttribute 查询，或将 &apos;cuda_path&apos; 设为 12 版工具包。</translation>
    </message>
    <message>
        <source>CUDA 13 removed &apos;%1&apos;.</source>
        <translation>CUDA 13 移除了 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Call the function with &apos;Device&apos; in place of &apos;Thread&apos;; for cudaThreadExit that is cudaDeviceReset.</source>
        <translation>请调用以 &apos;Device&apos; 代替 &apos;Thread&apos; 的函数；cudaThreadExit 对应 cudaDeviceReset。</translation>
    </message>
    <message>
        <source>CUDA 13 changed the parameters of this function: it now has those of its _v2 or later form.</source>
        <translation>CUDA 13 更改了此函数的参数：现在与其 _v2 或更新形式相同。</translation>
    </message>
    <message>
        <source>Pass what the toolkit&apos;s header declares (a cudaMemLocation, edge data or creation parameters), or set &apos;cuda_path&apos; to a toolkit of release 12.</source>
        <translation>请按工具包头文件的声明传参（cudaMemLocation、边数据或创建参数），或将 &apos;cuda_path&apos; 设为 12 版工具包。</translation>
    </message>
    <message>
        <source>The warp functions without _sync do not exist for sm_70 and later.</source>
        <translation>不带 _sync 的线程束函数在 sm_70 及之后不存在。</translation>
    </message>
    <message>
        <source>Use the _sync form, such as __shfl_down_sync(0xffffffff, …), with the mask of the threads that take part.</source>
        <translation>请使用 _sync 形式，例如 __shfl_down_sync(0xffffffff, …)，并传入参与线程的掩码。</translation>
    </message>
    <message>
        <source>Since CUDA 12, device code cannot wait for the kernels that it launches.</source>
        <translation>自 CUDA 12 起，设备代码不能等待它启动的内核。</translation>
    </message>
    <message>
        <source>Launch what has to follow into cudaStreamTailLaunch, or wait on the host.</source>
        <translation>请将后续工作启动到 cudaStreamTailLaunch，或在主机上等待。</translation>
    </message>
    <message>
        <source>CUDA 12.9 removed NVTX 2 and its library.</source>
        <translation>CUDA 12.9 移除了 NVTX 2 及其库。</translation>
    </message>
    <message>
        <source>Include &lt;nvtx3/nvToolsExt.h&gt;, and remove nvToolsExt from &apos;libraries&apos;: NVTX 3 needs none.</source>
        <translation>请包含 &lt;nvtx3/nvToolsExt.h&gt;，并从 &apos;libraries&apos; 中删除 nvToolsExt：NVTX 3 不需要库。</translation>
    </message>
    <message>
        <source>CUDA 13 comes with CCCL 3, which removed this from %1.</source>
        <translation>CUDA 13 附带 CCCL 3，它已将此项从 %1 中移除。</translation>
    </message>
    <message>
        <source>Use its counterpart in cuda::std, cuda or Thrust, as CCCL&apos;s migration guide lists; or set &apos;cuda_path&apos; to a toolkit of release 12.</source>
        <translation>请按 CCCL 迁移指南使用 cuda::std、cuda 或 Thrust 中的对应项；或将 &apos;cuda_path&apos; 设为 12 版工具包。</translation>
    </message>
    <message>
        <source>This release of %1 needs C++17.</source>
        <translation>此版本的 %1 需要 C++17。</translation>
    </message>
    <message>
        <source>Set std = &quot;c++17&quot;.</source>
        <translation>请设置 std = &quot;c++17&quot;。</translation>
    </message>
    <message>
        <source>ROCm 6 removed &apos;gcnArch&apos; from hipDeviceProp_t.</source>
        <translation>ROCm 6 从 hipDeviceProp_t 中移除了 &apos;gcnArch&apos;。</translation>
    </message>
    <message>
        <source>Use the text gcnArchName.</source>
        <translation>请使用字符串 gcnArchName。</translation>
    </message>
    <message>
        <source>ROCm 6 renamed &apos;memoryType&apos; in hipPointerAttribute_t.</source>
        <translation>ROCm 6 重命名了 hipPointerAttribute_t 中的 &apos;memoryType&apos;。</translation>
    </message>
    <message>
        <source>Use &apos;type&apos;.</source>
        <translation>请使用 &apos;type&apos;。</translation>
    </message>
    <message>
        <source>Since ROCm 7, warpSize is no constant: one source is compiled for GPUs with waves of 32 and of 64.</source>
        <translation>自 ROCm 7 起 warpSize 不再是常量：同一源文件会为波宽 32 和 64 的 GPU 编译。</translation>
    </message>
    <message>
        <source>Use a constant of your own, which a define in each GPU&apos;s table sets, or read warpSize at run time.</source>
        <translation>请使用自己的常量（由各 GPU 表中的宏定义设置），或在运行时读取 warpSize。</translation>
    </message>
    <message>
        <source>This HIP does not declare &apos;%1&apos;. CUDA&apos;s _sync functions came with ROCm 6.2, where they need HIP_ENABLE_WARP_SYNC_BUILTINS, and are always there since 7.0.</source>
        <translation>此 HIP 未声明 &apos;%1&apos;。CUDA 的 _sync 函数自 ROCm 6.2 引入（需要 HIP_ENABLE_WARP_SYNC_BUILTINS），自 7.0 起始终可用。</translation>
    </message>
    <message>
        <source>Use a newer ROCm, or the form without _sync and its mask: an AMD wave runs in lockstep.</source>
        <translation>请使用较新的 ROCm，或使用不带 _sync 和掩码的形式：AMD 的波是同步执行的。</translation>
    </message>
    <message>
        <source>This HIP is too old to have &apos;%1&apos;.</source>
        <translation>此 HIP 太旧，没有 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Set &apos;hip_path&apos; to a newer ROCm.</source>
        <translation>请将 &apos;hip_path&apos; 设为较新的 ROCm。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a function of CUDA&apos;s that this HIP does not have.</source>
        <translation>&apos;%1&apos; 是 CUDA 的函数，此 HIP 中没有。</translation>
    </message>
    <message>
        <source>Give AMD GPUs another path under &apos;#ifdef __HIP__&apos;, such as plain code or one of clang&apos;s __builtin_amdgcn functions.</source>
        <translation>请在 &apos;#ifdef __HIP__&apos; 下为 AMD GPU 提供另一条路径，例如普通代码或 clang 的 __builtin_amdgcn 函数。</translation>
    </message>
    <message>
        <source>Here a kernel cannot launch another: HIP has no dynamic parallelism, and for CUDA it takes nvcc.</source>
        <translation>此处内核不能启动另一个内核：HIP 没有动态并行，CUDA 则需要 nvcc。</translation>
    </message>
    <message>
        <source>Launch it from the host. For NVIDIA GPUs, you can set toolchain = &quot;nvcc&quot; and rdc = true.</source>
        <translation>请从主机启动。对于 NVIDIA GPU，可设置 toolchain = &quot;nvcc&quot; 和 rdc = true。</translation>
    </message>
    <message>
        <source>nvcc also declares &apos;%1&apos; for host code. clang declares it for the GPU only.</source>
        <translation>nvcc 也为主机代码声明 &apos;%1&apos;，clang 只为 GPU 声明。</translation>
    </message>
    <message>
        <source>Use std::%1 or the like in host code, or set toolchain = &quot;nvcc&quot;.</source>
        <translation>请在主机代码中使用 std::%1 等，或设置 toolchain = &quot;nvcc&quot;。</translation>
    </message>
    <message>
        <source>nvcc has &apos;%1&apos; built in, and clang&apos;s headers lack this form of it.</source>
        <translation>nvcc 内置了 &apos;%1&apos;，而 clang 的头文件缺少这种形式。</translation>
    </message>
    <message>
        <source>Use a plain access or inline PTX, or set toolchain = &quot;nvcc&quot;.</source>
        <translation>请使用普通访问或内联 PTX，或设置 toolchain = &quot;nvcc&quot;。</translation>
    </message>
    <message>
        <source>A class with a pure virtual function is used in device code. nvcc supplies __cxa_pure_virtual there, and clang does not.</source>
        <translation>设备代码使用了含纯虚函数的类。nvcc 会提供 __cxa_pure_virtual，clang 不会。</translation>
    </message>
    <message>
        <source>Define it: extern &quot;C&quot; __device__ void __cxa_pure_virtual() { __trap(); }</source>
        <translation>请定义它：extern &quot;C&quot; __device__ void __cxa_pure_virtual() { __trap(); }</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an option of nvcc&apos;s, and this target is compiled by clang.</source>
        <translation>&apos;%1&apos; 是 nvcc 的选项，而此目标由 clang 编译。</translation>
    </message>
    <message>
        <source>Remove it, or for NVIDIA GPUs set toolchain = &quot;nvcc&quot;. &apos;fatline import --to-clang&apos; translates such options.</source>
        <translation>请删除它，或为 NVIDIA GPU 设置 toolchain = &quot;nvcc&quot;。&apos;fatline import --to-clang&apos; 可转换此类选项。</translation>
    </message>
    <message>
        <source>The GPU has no type &apos;%1&apos;.</source>
        <translation>该 GPU 没有类型 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Use double in device code, and keep the wider type to the host.</source>
        <translation>请在设备代码中使用 double，更宽的类型只用于主机。</translation>
    </message>
    <message>
        <source>Device code cannot throw or catch exceptions, also not inside the C++ library.</source>
        <translation>设备代码不能抛出或捕获异常，在 C++ 库内部也不行。</translation>
    </message>
    <message>
        <source>Return an error value, and avoid library functions that throw, such as at().</source>
        <translation>请返回错误值，并避免使用 at() 等会抛出异常的库函数。</translation>
    </message>
    <message>
        <source>A thread&apos;s stack cannot grow on this GPU or with this compiler, so an array needs a fixed size.</source>
        <translation>在此 GPU 或此编译器下线程栈不能增长，因此数组需要固定大小。</translation>
    </message>
    <message>
        <source>Give the array a constant size, or take its memory from the host.</source>
        <translation>请给数组一个常量大小，或由主机提供其内存。</translation>
    </message>
    <message>
        <source>No code runs on the GPU before a kernel, so such a variable can have only a constant value, and a __shared__ one none.</source>
        <translation>内核之前 GPU 上不运行任何代码，因此此类变量只能有常量初值，__shared__ 变量则不能有初值。</translation>
    </message>
    <message>
        <source>Give the type an empty constructor, and set the value from the host or at the start of the kernel.</source>
        <translation>请给该类型一个空构造函数，并从主机或在内核开头赋值。</translation>
    </message>
    <message>
        <source>Device code has no thread_local variables.</source>
        <translation>设备代码没有 thread_local 变量。</translation>
    </message>
    <message>
        <source>Keep the variable out of device code, or make it a local one.</source>
        <translation>请勿在设备代码中使用该变量，或将其改为局部变量。</translation>
    </message>
    <message>
        <source>There is no &apos;%1&apos; for these types on this GPU. The one for double needs sm_60, __half sm_70 and bfloat16 sm_80; of 64-bit integers most take only unsigned long long.</source>
        <translation>此 GPU 上没有用于这些类型的 &apos;%1&apos;。double 需要 sm_60，__half 需要 sm_70，bfloat16 需要 sm_80；64 位整数大多只接受 unsigned long long。</translation>
    </message>
    <message>
        <source>Build for a GPU that has it, cast to a type that has it, or make it from atomicCAS.</source>
        <translation>请为支持它的 GPU 构建、转换为受支持的类型，或用 atomicCAS 实现。</translation>
    </message>
    <message>
        <source>The kernel&apos;s launch bound or register limit allows fewer registers than &apos;%1&apos; uses. That function is compiled without knowing it.</source>
        <translation>内核的启动边界或寄存器上限所允许的寄存器少于 &apos;%1&apos; 的用量。编译该函数时并不知道这一点。</translation>
    </message>
    <message>
        <source>Give all files the same --maxrregcount, let the function be inlined (-dlto, or a header), or loosen the kernel&apos;s __launch_bounds__.</source>
        <translation>请为所有文件使用相同的 --maxrregcount、让该函数内联（-dlto 或放入头文件），或放宽内核的 __launch_bounds__。</translation>
    </message>
    <message>
        <source>Two files declare &apos;%1&apos; differently, and the device link joins them.</source>
        <translation>两个文件对 &apos;%1&apos; 的声明不同，而设备链接将它们合并。</translation>
    </message>
    <message>
        <source>Declare it once, in a header that both include, and compile both with the same macros.</source>
        <translation>请在两者都包含的头文件中只声明一次，并用相同的宏编译两者。</translation>
    </message>
    <message>
        <source>MPI&apos;s headers lie in a folder that only its own compiler wrapper knows.</source>
        <translation>MPI 的头文件位于只有其编译器包装器才知道的文件夹中。</translation>
    </message>
    <message>
        <source>Add &quot;mpi&quot; to &apos;packages&apos;.</source>
        <translation>请将 &quot;mpi&quot; 添加到 &apos;packages&apos;。</translation>
    </message>
    <message>
        <source>This clang has no OpenMP runtime with it, or the target does not ask for OpenMP.</source>
        <translation>此 clang 未附带 OpenMP 运行时，或目标未启用 OpenMP。</translation>
    </message>
    <message>
        <source>Add &quot;-fopenmp&quot; to &apos;flags&apos;. If that is there, install the runtime (Debian: libomp-N-dev, of clang&apos;s version).</source>
        <translation>请将 &quot;-fopenmp&quot; 添加到 &apos;flags&apos;。若已添加，请安装运行时（Debian：与 clang 同版本的 libomp-N-dev）。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to NVIDIA&apos;s CUDA samples, and not to the toolkit.</source>
        <translation>&apos;%1&apos; 属于 NVIDIA 的 CUDA 示例，而不属于工具包。</translation>
    </message>
    <message>
        <source>Add the samples&apos; folder Common to &apos;include_dirs&apos;.</source>
        <translation>请将示例的 Common 文件夹添加到 &apos;include_dirs&apos;。</translation>
    </message>
    <message>
        <source>%1 was compiled by GCC with -flto. It holds only GCC&apos;s intermediate code, which this link cannot read.</source>
        <translation>%1 由 GCC 以 -flto 编译，只含 GCC 的中间代码，此链接无法读取。</translation>
    </message>
    <message>
        <source>Compile it with -ffat-lto-objects too, or without -flto.</source>
        <translation>请加上 -ffat-lto-objects 编译，或不使用 -flto。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a library that is installed apart from the compiler, and its header is in none of the folders that are searched.</source>
        <translation>&apos;%1&apos; 是独立于编译器安装的库，其头文件不在任何被搜索的文件夹中。</translation>
    </message>
    <message>
        <source>Install its development package, or add its folder to &apos;include_dirs&apos;.</source>
        <translation>请安装其开发包，或将其文件夹添加到 &apos;include_dirs&apos;。</translation>
    </message>
    <message>
        <source>Two declarations of this function differ in __host__ and __device__. nvcc joins them, and for clang they are in conflict.</source>
        <translation>此函数的两个声明在 __host__ 和 __device__ 上不同。nvcc 会合并它们，clang 则视为冲突。</translation>
    </message>
    <message>
        <source>Write the same attributes on each declaration and on the definition.</source>
        <translation>请在每个声明和定义上写相同的属性。</translation>
    </message>
    <message>
        <source>C++ forbids narrowing in braces. clang refuses it, where nvcc and GCC only warn.</source>
        <translation>C++ 禁止在花括号中窄化。clang 会拒绝，而 nvcc 和 GCC 只给出警告。</translation>
    </message>
    <message>
        <source>Cast the value, or use parentheses, as in dim3(x, y).</source>
        <translation>请转换该值，或使用圆括号，如 dim3(x, y)。</translation>
    </message>
    <message>
        <source>C++ requires this keyword before a name that depends on a template&apos;s parameter. nvcc lets it pass, and clang does not.</source>
        <translation>C++ 要求在依赖模板参数的名称前使用此关键字。nvcc 会放行，clang 不会。</translation>
    </message>
    <message>
        <source>Add the keyword.</source>
        <translation>请添加该关键字。</translation>
    </message>
    <message>
        <source>The GPU&apos;s headers define __noinline__ as a macro, and this header uses the same word as an attribute.</source>
        <translation>GPU 的头文件将 __noinline__ 定义为宏，而此头文件将同一个词用作属性。</translation>
    </message>
    <message>
        <source>Use a newer clang and SDK, or include that header before the GPU&apos;s.</source>
        <translation>请使用较新的 clang 和 SDK，或在 GPU 头文件之前包含该头文件。</translation>
    </message>
    <message>
        <source>The SDK defines &apos;%1&apos; itself. A guard such as &apos;#if __CUDA_ARCH__ &lt; 600&apos; is also true in the host&apos;s pass, where that macro is not defined.</source>
        <translation>SDK 自己定义了 &apos;%1&apos;。&apos;#if __CUDA_ARCH__ &lt; 600&apos; 这样的条件在主机编译遍中也成立，因为那里未定义该宏。</translation>
    </message>
    <message>
        <source>Remove your own, or guard it with &apos;#if defined(__CUDA_ARCH__) &amp;&amp; __CUDA_ARCH__ &lt; …&apos;.</source>
        <translation>请删除您自己的定义，或用 &apos;#if defined(__CUDA_ARCH__) &amp;&amp; __CUDA_ARCH__ &lt; …&apos; 保护它。</translation>
    </message>
    <message>
        <source>HIP&apos;s vector, complex and half types come with their own operators, which CUDA&apos;s lack, and here more than one fits.</source>
        <translation>HIP 的向量、复数和半精度类型自带运算符（CUDA 的没有），此处有多个匹配。</translation>
    </message>
    <message>
        <source>If one of them is yours, keep it under &apos;#ifndef __HIP__&apos;. Otherwise call a function, such as hipCmulf.</source>
        <translation>若其中一个是您的，请放在 &apos;#ifndef __HIP__&apos; 下；否则请调用 hipCmulf 等函数。</translation>
    </message>
    <message>
        <source>An AMD wave can have 64 threads, so HIP&apos;s _sync functions take a mask of 64 bits, where CUDA&apos;s take 32.</source>
        <translation>AMD 的波可有 64 个线程，因此 HIP 的 _sync 函数使用 64 位掩码，而 CUDA 使用 32 位。</translation>
    </message>
    <message>
        <source>Pass a 64-bit mask, such as ~0ull or __activemask().</source>
        <translation>请传入 64 位掩码，如 ~0ull 或 __activemask()。</translation>
    </message>
    <message>
        <source>A file that is not compiled as HIP includes HIP&apos;s headers, which then need to be told the vendor.</source>
        <translation>一个未按 HIP 编译的文件包含了 HIP 的头文件，此时需要指明厂商。</translation>
    </message>
    <message>
        <source>Add &quot;__HIP_PLATFORM_AMD__&quot; to &apos;defines&apos;. If the file has kernels, compile it as HIP instead, as hipcc does.</source>
        <translation>请将 &quot;__HIP_PLATFORM_AMD__&quot; 添加到 &apos;defines&apos;。如果该文件含有内核，请改为像 hipcc 那样按 HIP 编译。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is declared in a header of its own, such as cuda_fp16.h, cuda_bf16.h, mma.h or HIP&apos;s counterpart. Some of these declare nothing for an older GPU.</source>
        <translation>&apos;%1&apos; 在单独的头文件中声明，如 cuda_fp16.h、cuda_bf16.h、mma.h 或 HIP 的对应文件。其中有些对较旧的 GPU 不作任何声明。</translation>
    </message>
    <message>
        <source>Include that header. If it is there, build for a later GPU.</source>
        <translation>请包含该头文件。若已包含，请为较新的 GPU 构建。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from &lt;cstdint&gt;, which newer libraries no longer include for you.</source>
        <translation>&apos;%1&apos; 来自 &lt;cstdint&gt;，较新的库不再自动包含它。</translation>
    </message>
    <message>
        <source>Include &lt;cstdint&gt;.</source>
        <translation>请包含 &lt;cstdint&gt;。</translation>
    </message>
    <message>
        <source>No included header of this release declares that name. Each algorithm has its own header, and newer releases include fewer for you, or have removed the name.</source>
        <translation>此版本中已包含的头文件都未声明该名称。每个算法有自己的头文件，较新版本自动包含的更少，或已移除该名称。</translation>
    </message>
    <message>
        <source>Include its header, such as &lt;thrust/sort.h&gt; for thrust::sort. If there is none, look it up in the release notes.</source>
        <translation>请包含其头文件，如 thrust::sort 的 &lt;thrust/sort.h&gt;。若没有，请查阅发行说明。</translation>
    </message>
    <message>
        <source>Device code cannot have functions with &apos;...&apos; here.</source>
        <translation>此处设备代码不能有带 &apos;...&apos; 的函数。</translation>
    </message>
    <message>
        <source>Use a variadic template.</source>
        <translation>请使用可变参数模板。</translation>
    </message>
    <message>
        <source>Unified shared memory needs sm_70 or later.</source>
        <translation>统一共享内存需要 sm_70 或更新。</translation>
    </message>
    <message>
        <source>Build for a later GPU, or remove the &apos;requires&apos; directive and map the data.</source>
        <translation>请为较新的 GPU 构建，或删除 &apos;requires&apos; 指令并映射数据。</translation>
    </message>
    <message>
        <source>PTX cannot have this kind of alias, such as a weak one.</source>
        <translation>PTX 不支持此类别名，例如弱别名。</translation>
    </message>
    <message>
        <source>Call the function by its own name, or write a wrapper.</source>
        <translation>请用函数本名调用，或编写包装函数。</translation>
    </message>
    <message>
        <source>This is x86 code, and the file is compiled for the GPU too.</source>
        <translation>这是 x86 代码，而该文件也会为 GPU 编译。</translation>
    </message>
    <message>
        <source>Move it to a file without device code, or hide it from the device&apos;s pass.</source>
        <translation>请将其移到不含设备代码的文件中，或对设备编译遍隐藏它。</translation>
    </message>
    <message>
        <source>OpenMP does not allow threadprivate variables in a target region.</source>
        <translation>OpenMP 不允许在 target 区域中使用 threadprivate 变量。</translation>
    </message>
    <message>
        <source>Use a private or firstprivate copy.</source>
        <translation>请使用 private 或 firstprivate 副本。</translation>
    </message>
    <message>
        <source>A kernel returns nothing, and is no member of an object.</source>
        <translation>内核没有返回值，也不是对象的成员。</translation>
    </message>
    <message>
        <source>Make it a free function that returns void, and write results to memory.</source>
        <translation>请改为返回 void 的自由函数，并将结果写入内存。</translation>
    </message>
    <message>
        <source>nvcc names an extended lambda by the function around it, which therefore has to be public, have an address and state its return type.</source>
        <translation>nvcc 以外层函数命名扩展 lambda，因此该函数必须是公有的、可取地址并写明返回类型。</translation>
    </message>
    <message>
        <source>Move the lambda into such a function, or write a functor.</source>
        <translation>请将 lambda 移入这样的函数，或编写函数对象。</translation>
    </message>
    <message>
        <source>In assembly with operands, clang wants a register&apos;s % doubled. nvcc takes a single one too.</source>
        <translation>在带操作数的汇编中，clang 要求寄存器的 % 写两次，nvcc 也接受一次。</translation>
    </message>
    <message>
        <source>Write %% before the register&apos;s name.</source>
        <translation>请在寄存器名前写 %%。</translation>
    </message>
    <message>
        <source>C++ looks a name up where the template is written. clang keeps to that, and nvcc also finds later declarations.</source>
        <translation>C++ 在模板定义处查找名称。clang 遵守这一点，nvcc 还会找到之后的声明。</translation>
    </message>
    <message>
        <source>Declare the function before the template.</source>
        <translation>请在模板之前声明该函数。</translation>
    </message>
    <message>
        <source>A specialisation has other __host__ and __device__ attributes than its template. nvcc joins them, and for clang it is another function.</source>
        <translation>特化的 __host__ 和 __device__ 属性与其模板不同。nvcc 会合并，clang 则视为另一个函数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a header of CUDA&apos;s.</source>
        <translation>&apos;%1&apos; 是 CUDA 的头文件。</translation>
    </message>
    <message>
        <source>Remove the #include: hip/hip_runtime.h has what HIP offers of it.</source>
        <translation>请删除该 #include：hip/hip_runtime.h 已包含 HIP 提供的相应内容。</translation>
    </message>
    <message>
        <source>This release of the SDK declares &apos;%1&apos; itself.</source>
        <translation>此版本的 SDK 自己声明了 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Remove your own, or keep it for the releases that lack it.</source>
        <translation>请删除您自己的声明，或仅为缺少它的版本保留。</translation>
    </message>
    <message>
        <source>This clang does not implement &apos;%1&apos;.</source>
        <translation>此 clang 未实现 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Remove the requirement, and do the host&apos;s work outside the target region.</source>
        <translation>请删除该要求，并在 target 区域之外完成主机的工作。</translation>
    </message>
    <message>
        <source>A clause can map only a variable, a member or an array section of one, and no result of a call.</source>
        <translation>子句只能映射变量、成员或其数组区段，不能映射调用的结果。</translation>
    </message>
    <message>
        <source>Store the pointer in a local variable, and map that.</source>
        <translation>请将指针存入局部变量，再映射该变量。</translation>
    </message>
    <message>
        <source>This assembly does not fit %1. GPUs differ in their instructions, and a wave&apos;s mask has 32 bits on some and 64 on others.</source>
        <translation>这段汇编不适用于 %1。各 GPU 的指令不同，波掩码有的是 32 位，有的是 64 位。</translation>
    </message>
    <message>
        <source>Guard it with &apos;%1&apos; and give the others another path.</source>
        <translation>请用 &apos;%1&apos; 保护它，并为其他 GPU 提供另一条路径。</translation>
    </message>
    <message>
        <source>Instructions that only one generation has need the &apos;a&apos; form of its arch, and %1 is the plain form.</source>
        <translation>仅某一代才有的指令需要其架构的 &apos;a&apos; 形式，而 %1 是普通形式。</translation>
    </message>
    <message>
        <source>Write %1 in place of %2 in &apos;archs&apos;. That code does not run on later GPUs.</source>
        <translation>请在 &apos;archs&apos; 中用 %1 代替 %2。该代码不能在之后的 GPU 上运行。</translation>
    </message>
    <message>
        <source>Device code uses a function of a library, which in turn uses something that only the host has.</source>
        <translation>设备代码使用了某个库函数，而该函数又用到了只有主机才有的内容。</translation>
    </message>
    <message>
        <source>Do this in host code, or use a library that is written for GPUs, such as libcu++ or rocThrust.</source>
        <translation>请在主机代码中完成，或使用 libcu++、rocThrust 等为 GPU 编写的库。</translation>
    </message>
    <message>
        <source>The host&apos;s pass reads kernels too, and there this function lacks __device__. A macro that depends on __CUDA_ARCH__ or __HIP_DEVICE_COMPILE__ does that.</source>
        <translation>主机编译遍也会读取内核，而此函数在那里缺少 __device__。依赖 __CUDA_ARCH__ 或 __HIP_DEVICE_COMPILE__ 的宏会造成这种情况。</translation>
    </message>
    <message>
        <source>Give it __device__ in both passes: test __CUDACC__ or __HIPCC__.</source>
        <translation>请在两遍中都加上 __device__：改为检测 __CUDACC__ 或 __HIPCC__。</translation>
    </message>
    <message>
        <source>The function belongs to the SDK: call it from device code, and use the C++ library&apos;s on the host.</source>
        <translation>该函数属于 SDK：请在设备代码中调用，主机上使用 C++ 库的函数。</translation>
    </message>
    <message>
        <source>%1 puts that folder before the C++ library&apos;s, whose headers then no longer find the C library&apos;s behind them.</source>
        <translation>%1 将该文件夹排在 C++ 库之前，导致其头文件找不到后面的 C 库头文件。</translation>
    </message>
    <message>
        <source>Remove %1 from %2: the folder is searched anyway.</source>
        <translation>请从 %2 中删除 %1：该文件夹本来就会被搜索。</translation>
    </message>
    <message>
        <source>%1 asks for libc++, whose headers were not found.</source>
        <translation>%1 要求 libc++，但未找到其头文件。</translation>
    </message>
    <message>
        <source>Install libc++ (Debian: libc++-dev, of clang&apos;s version), or remove %1.</source>
        <translation>请安装 libc++（Debian：与 clang 同版本的 libc++-dev），或删除 %1。</translation>
    </message>
    <message>
        <source>With %1, clang does not find the standard library.</source>
        <translation>使用 %1 时，clang 找不到标准库。</translation>
    </message>
    <message>
        <source>Correct or remove %1.</source>
        <translation>请更正或删除 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a header of the standard library, which this compiler does not find.</source>
        <translation>&apos;%1&apos; 是标准库的头文件，此编译器找不到标准库。</translation>
    </message>
    <message>
        <source>Install the C++ library of the newest GCC that is there (Debian: libstdc++-N-dev), or name another with --gcc-install-dir in &apos;flags&apos;.</source>
        <translation>请安装现有最新 GCC 的 C++ 库（Debian：libstdc++-N-dev），或在 &apos;flags&apos; 中用 --gcc-install-dir 指定另一个。</translation>
    </message>
    <message>
        <source>Call it from a kernel. If it is yours, you can declare it __host__ __device__.</source>
        <translation>请从内核中调用。若是您自己的函数，可声明为 __host__ __device__。</translation>
    </message>
    <message>
        <source>Device code uses &apos;%1&apos; of the C library, and this toolchain has none for %2.</source>
        <translation>设备代码使用了 C 库的 &apos;%1&apos;，而此工具链没有用于 %2 的 C 库。</translation>
    </message>
    <message>
        <source>Keep the call in host code, or use a toolchain with a C library for the GPU: AMD&apos;s ROCm, or an LLVM that was built with its libc for GPUs.</source>
        <translation>请将调用留在主机代码中，或使用带 GPU C 库的工具链：AMD 的 ROCm，或带 GPU libc 构建的 LLVM。</translation>
    </message>
    <message>
        <source>The compiler calls &apos;%1&apos; to multiply or divide complex numbers, and only &lt;complex.h&gt; and &lt;complex&gt; define it for the GPU.</source>
        <translation>编译器调用 &apos;%1&apos; 进行复数乘除，只有 &lt;complex.h&gt; 和 &lt;complex&gt; 为 GPU 定义了它。</translation>
    </message>
    <message>
        <source>Include one of them. -fcx-limited-range does without it, but ignores infinities and overflow.</source>
        <translation>请包含其中之一。-fcx-limited-range 不需要它，但会忽略无穷大和溢出。</translation>
    </message>
    <message>
        <source>The compiler calls &apos;%1&apos; for an operation that %2 has no instruction for, on a type that is too wide or not aligned. No library has it for the GPU.</source>
        <translation>对于过宽或未对齐的类型，编译器为 %2 没有指令的操作调用 &apos;%1&apos;。没有任何库为 GPU 提供它。</translation>
    </message>
    <message>
        <source>Use types of at most 64 bits there, with their natural alignment.</source>
        <translation>请在此使用不超过 64 位且自然对齐的类型。</translation>
    </message>
    <message>
        <source>A kernel launches another, which needs CUDA&apos;s device runtime in the device link.</source>
        <translation>一个内核启动了另一个内核，设备链接因此需要 CUDA 的设备运行时。</translation>
    </message>
    <message>
        <source>Set toolchain = &quot;nvcc&quot; and rdc = true, or launch it from the host.</source>
        <translation>请设置 toolchain = &quot;nvcc&quot; 和 rdc = true，或从主机启动。</translation>
    </message>
    <message>
        <source>OpenMP&apos;s runtime for the GPU has only a part of the host&apos;s, and lacks &apos;%1&apos;. A directive, a clause or a call in a target region needs it.</source>
        <translation>GPU 的 OpenMP 运行时只是主机运行时的一部分，缺少 &apos;%1&apos;。target 区域中的某个指令、子句或调用需要它。</translation>
    </message>
    <message>
        <source>Do without that inside the target region. A newer clang may have it.</source>
        <translation>请勿在 target 区域内使用它。较新的 clang 可能支持。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is part of the host&apos;s C++ library, which has no code for %2. Allocation, streams, exceptions and static variables in functions all need it.</source>
        <translation>&apos;%1&apos; 属于主机的 C++ 库，该库没有用于 %2 的代码。内存分配、流、异常和函数内静态变量都需要它。</translation>
    </message>
    <message>
        <source>Keep that in host code, and give the device plain pointers and values.</source>
        <translation>请将其留在主机代码中，只向设备传递普通指针和值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; should come from the device libraries or the offload runtime, and the ones in use lack it. That happens when they are from another release than the headers or the compiler.</source>
        <translation>&apos;%1&apos; 应来自设备库或卸载运行时，但当前使用的库中没有。当它们与头文件或编译器版本不同时会出现这种情况。</translation>
    </message>
    <message>
        <source>Each of these defines it, and only one may: %1.</source>
        <translation>以下每一项都定义了它，但只允许一项：%1。</translation>
    </message>
    <message>
        <source>It was at work on &apos;%1&apos;.</source>
        <translation>它当时正在处理 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>code that is compiled with -fopenmp needs OpenMP&apos;s headers and runtime</source>
        <translation>以 -fopenmp 编译的代码需要 OpenMP 的头文件和运行时</translation>
    </message>
    <message>
        <source>kernels beyond &apos;%1&apos;: %2</source>
        <translation>超出 &apos;%1&apos; 的内核：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not checked: no kernel has machine code that records it</source>
        <translation>未检查 &apos;%1&apos;：没有内核的机器代码记录了该值</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not checked for %2, where it is not recorded</source>
        <translation>未对 %2 检查 &apos;%1&apos;，那里未记录该值</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a quantity with a whole number, such as registers=128; there are %2</source>
        <translation>&apos;%1&apos; 不是形如 registers=128 的量和整数；可用的有 %2</translation>
    </message>
    <message>
        <source>Only the code changed</source>
        <translation>仅代码改变</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>compiled</source>
        <translation>启动时编译</translation>
    </message>
    <message>
        <source>in part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>否</translation>
    </message>
    <message>
        <source>other vendor</source>
        <translation>其他厂商</translation>
    </message>
    <message>
        <source>not linked</source>
        <translation>未链接</translation>
    </message>
    <message>
        <source>this JSON does not list the kernels of one binary</source>
        <translation>此 JSON 未列出单个二进制文件的内核</translation>
    </message>
    <message>
        <source>Save the output of &apos;fatline inspect FILE --baseline&apos;.</source>
        <translation>请保存 &apos;fatline inspect FILE --baseline&apos; 的输出。</translation>
    </message>
    <message>
        <source>Fatline does not know baselines of version %1</source>
        <translation>Fatline 不认识版本 %1 的基线</translation>
    </message>
    <message>
        <source>it was saved from a file that could not be read in full: %1</source>
        <translation>它保存自一个无法完整读取的文件：%1</translation>
    </message>
    <message>
        <source>Other functions and data</source>
        <translation>其他函数和数据</translation>
    </message>
    <message>
        <source>Headers and padding</source>
        <translation>头部和填充</translation>
    </message>
    <message>
        <source>Other functions and padding</source>
        <translation>其他函数和填充</translation>
    </message>
    <message>
        <source>Build without -g. strip does not reach into device images.</source>
        <translation>请不带 -g 构建。strip 不会处理设备映像。</translation>
    </message>
    <message>
        <source>Compression (an estimate)</source>
        <translation>压缩（估计值）</translation>
    </message>
    <message>
        <source>Build with --offload-compress, or nvcc&apos;s -Xfatbin -compress-all.</source>
        <translation>请使用 --offload-compress 或 nvcc 的 -Xfatbin -compress-all 构建。</translation>
    </message>
    <message>
        <source>Duplicated kernels</source>
        <translation>重复的内核</translation>
    </message>
    <message>
        <source>Instantiate each template in one source, or link with rdc.</source>
        <translation>请只在一个源文件中实例化每个模板，或使用 rdc 链接。</translation>
    </message>
    <message>
        <source>The largest arch, %1</source>
        <translation>最大的架构 %1</translation>
    </message>
    <message>
        <source>Leave out the archs that you do not need; &apos;fatline prune&apos; gives the figure.</source>
        <translation>请去掉不需要的架构；&apos;fatline prune&apos; 会给出数字。</translation>
    </message>
    <message>
        <source>its index has %1; the limit is %2</source>
        <translation>其索引为 %1；上限为 %2</translation>
    </message>
    <message>
        <source>Fatline does not know .kpack files of version %1 with compression &apos;%2&apos;</source>
        <translation>Fatline 不认识版本为 %1、压缩方式为 &apos;%2&apos; 的 .kpack 文件</translation>
    </message>
    <message>
        <source>its index is cut short or damaged</source>
        <translation>其索引被截断或已损坏</translation>
    </message>
    <message>
        <source>Inspect the .kpack files, or the folder that holds both.</source>
        <translation>请检查 .kpack 文件，或同时包含两者的文件夹。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no such member</source>
        <translation>&apos;%1&apos; 中没有此成员</translation>
    </message>
    <message>
        <source>links that lead out of the folder were not followed: %1</source>
        <translation>未跟随指向文件夹之外的链接：%1</translation>
    </message>
    <message>
        <source>the package has more than %1 members</source>
        <translation>软件包的成员超过 %1 个</translation>
    </message>
    <message>
        <source>the package would expand to more than %1, the limit for its size</source>
        <translation>软件包展开后将超过 %1，即其大小对应的上限</translation>
    </message>
    <message>
        <source>the object refers to its section %1 in a way that Fatline cannot keep true</source>
        <translation>目标文件引用其节 %1 的方式是 Fatline 无法保持的</translation>
    </message>
    <message>
        <source>Fatline cannot rewrite the object&apos;s section %1</source>
        <translation>Fatline 无法重写目标文件的节 %1</translation>
    </message>
    <message>
        <source>the object&apos;s sections overlap</source>
        <translation>目标文件的节相互重叠</translation>
    </message>
    <message>
        <source>it is not a 64-bit ELF object</source>
        <translation>它不是 64 位 ELF 目标文件</translation>
    </message>
    <message>
        <source>only 64-bit ELF objects, ordinary archives of them, bundles and fatbins can be pruned</source>
        <translation>只能裁剪 64 位 ELF 目标文件、由其组成的普通归档、bundle 和 fatbin</translation>
    </message>
    <message>
        <source>Compile device code in parts</source>
        <translation>分块编译设备代码</translation>
    </message>
    <message>
        <source>Compiles AMD device code in parts, so that an edit repeats less; inlining can then differ.</source>
        <translation>分块编译 AMD 设备代码，使修改后重复的工作更少；内联结果可能因此不同。</translation>
    </message>
    <message>
        <source>It needs the form %1 of that GPU.</source>
        <translation>它需要该 GPU 的 %1 形式。</translation>
    </message>
    <message>
        <source>Code for %1 does not run on GPUs of a later generation.</source>
        <translation>为 %1 生成的代码不能在之后各代 GPU 上运行。</translation>
    </message>
    <message>
        <source>It compiles as %1.</source>
        <translation>按 %1 可以编译。</translation>
    </message>
    <message>
        <source>That is another version of the language.</source>
        <translation>这是该语言的另一个版本。</translation>
    </message>
    <message>
        <source>It passes with relocatable device code.</source>
        <translation>使用可重定位设备代码可以通过。</translation>
    </message>
    <message>
        <source>That adds a device link, and calls between files can cost speed.</source>
        <translation>这会增加一次设备链接，跨文件调用可能降低速度。</translation>
    </message>
    <message>
        <source>It passes with device code at -O%1.</source>
        <translation>设备代码使用 -O%1 可以通过。</translation>
    </message>
    <message>
        <source>Device code is then optimised differently.</source>
        <translation>设备代码的优化方式将因此不同。</translation>
    </message>
    <message>
        <source>It passes with %1.</source>
        <translation>使用 %1 可以通过。</translation>
    </message>
    <message>
        <source>That is another release, whose kernels can differ.</source>
        <translation>这是另一个版本，生成的内核可能不同。</translation>
    </message>
    <message>
        <source>That is another compiler, whose kernels can differ.</source>
        <translation>这是另一个编译器，生成的内核可能不同。</translation>
    </message>
    <message>
        <source>It depends on the GPU: it passes for %1.</source>
        <translation>这取决于 GPU：对 %1 可以通过。</translation>
    </message>
    <message>
        <source>Set %1 = %2 in %3.</source>
        <translation>请在 %3 中设置 %1 = %2。</translation>
    </message>
    <message>
        <source>It passes with &quot;%1&quot;.</source>
        <translation>使用 &quot;%1&quot; 可以通过。</translation>
    </message>
    <message>
        <source>That changes the device code of the whole target.</source>
        <translation>这会改变整个目标的设备代码。</translation>
    </message>
    <message>
        <source>for a bug report, &apos;%1&apos; has the input and the command, but it does not crash there</source>
        <translation>&apos;%1&apos; 中有用于错误报告的输入和命令，但在那里不会崩溃</translation>
    </message>
    <message>
        <source>for a bug report, &apos;%1&apos; has the input and the command, which fails there too; it holds your source code</source>
        <translation>&apos;%1&apos; 中有用于错误报告的输入和命令，在那里同样失败；其中含有您的源代码</translation>
    </message>
    <message>
        <source>Remove %1 from &apos;%2&apos;.</source>
        <translation>请从 &apos;%2&apos; 中删除 %1。</translation>
    </message>
    <message>
        <source>It fails only with %1.</source>
        <translation>只有使用 %1 时才失败。</translation>
    </message>
    <message>
        <source>What that asks for is then no longer done.</source>
        <translation>它所要求的操作将不再执行。</translation>
    </message>
    <message>
        <source>Move %1 from &apos;%2&apos; to &apos;host_flags&apos;.</source>
        <translation>请将 %1 从 &apos;%2&apos; 移到 &apos;host_flags&apos;。</translation>
    </message>
    <message>
        <source>It fails only if device code gets %1.</source>
        <translation>只有设备代码使用 %1 时才失败。</translation>
    </message>
    <message>
        <source>Device code then goes without it.</source>
        <translation>设备代码将不再使用它。</translation>
    </message>
    <message>
        <source>this was tried, and is not enough: %1</source>
        <translation>已尝试此方法，但还不够：%1</translation>
    </message>
    <message>
        <source>if the build generates that file, it is only missing because the build stopped</source>
        <translation>如果该文件由构建生成，它只是因为构建中止才缺失</translation>
    </message>
    <message>
        <source>the file has %1; the limit is %2</source>
        <translation>文件大小为 %1；上限为 %2</translation>
    </message>
    <message>
        <source>no image is for the archs asked for</source>
        <translation>没有用于所请求架构的映像</translation>
    </message>
    <message>
        <source>the instructions of some kernels were not saved, so they were not compared</source>
        <translation>部分内核的指令未保存，因此未作比较</translation>
    </message>
    <message>
        <source>Its parameters changed</source>
        <translation>其参数已改变</translation>
    </message>
    <message>
        <source>Device code: failed</source>
        <translation>设备代码：未通过</translation>
    </message>
    <message>
        <source>Device code: passed</source>
        <translation>设备代码：通过</translation>
    </message>
    <message>
        <source>| Change | Arch | Kernel | Details |</source>
        <translation>| 变化 | 架构 | 内核 | 详情 |</translation>
    </message>
    <message>
        <source>and %1 more, which --json lists</source>
        <translation>另有 %1 项，可用 --json 列出</translation>
    </message>
    <message>
        <source>%1 changed during the search, and was left as it is</source>
        <translation>%1 在搜索期间发生了变化，已保持原样</translation>
    </message>
    <message>
        <source>Runs on: %1</source>
        <translation>可运行于：%1</translation>
    </message>
    <message>
        <source>Runs, once it has been compiled at start-up, on: %1</source>
        <translation>启动时编译后可运行于：%1</translation>
    </message>
    <message>
        <source>Runs in part on: %1</source>
        <translation>可部分运行于：%1</translation>
    </message>
    <message>
        <source>a linked file cannot be pruned, because its code has the addresses of what would move</source>
        <translation>无法裁剪已链接的文件，因为其代码中含有将被移动内容的地址</translation>
    </message>
    <message>
        <source>Built for these GPUs alone, it would have about %1 in place of %2.</source>
        <translation>若只为这些 GPU 构建，大小约为 %1 而非 %2。</translation>
    </message>
    <message>
        <source>Build it with archs = [&quot;%1&quot;], or prune its objects and link them again.</source>
        <translation>请用 archs = [&quot;%1&quot;] 构建，或裁剪其目标文件后重新链接。</translation>
    </message>
    <message>
        <source>the output is the input itself; name another file</source>
        <translation>输出就是输入本身；请指定另一个文件</translation>
    </message>
    <message>
        <source>the file has nothing for %1</source>
        <translation>文件中没有用于 %1 的内容</translation>
    </message>
    <message>
        <source>the copy would not hold all that these GPUs need, so it was not written</source>
        <translation>副本将无法包含这些 GPU 所需的全部内容，因此未写入</translation>
    </message>
    <message>
        <source>Wrote &apos;%1&apos;: %2 in place of %3, with %4.</source>
        <translation>已写入 &apos;%1&apos;：%2（原为 %3），含 %4。</translation>
    </message>
    <message>
        <source>containers that had nothing for these GPUs, and are now empty: %1</source>
        <translation>没有用于这些 GPU 的内容、现已为空的容器：%1</translation>
    </message>
    <message>
        <source>%1 (%2 files)</source>
        <translation>%1（%2 个文件）</translation>
    </message>
    <message>
        <source>Runs on %1, once these have been compiled at start-up: %2</source>
        <translation>以下各项在启动时编译后可运行于 %1：%2</translation>
    </message>
    <message>
        <source>Runs on %1. These have only some of their kernels for it, which is usual where a library chooses kernels by GPU: %2</source>
        <translation>可运行于 %1。以下各项只有部分内核适用，这在按 GPU 选择内核的库中很常见：%2</translation>
    </message>
    <message>
        <source>Does not run on %1. These have no code for it: %2</source>
        <translation>不能运行于 %1。以下各项没有相应代码：%2</translation>
    </message>
    <message>
        <source>There is no GPU that all of it runs on.</source>
        <translation>没有能运行其全部内容的 GPU。</translation>
    </message>
    <message>
        <source>none of the %1 binaries has device images</source>
        <translation>%1 个二进制文件都没有设备映像</translation>
    </message>
    <message>
        <source>it has the line &apos;%1&apos;</source>
        <translation>其中有一行 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it has debug information</source>
        <translation>它含有调试信息</translation>
    </message>
    <message>
        <source>its printf needs one table of formats</source>
        <translation>其 printf 需要统一的格式表</translation>
    </message>
    <message>
        <source>&apos;%1&apos; calls itself</source>
        <translation>&apos;%1&apos; 调用了自身</translation>
    </message>
    <message>
        <source>&apos;%1&apos; calls a function through a pointer</source>
        <translation>&apos;%1&apos; 通过指针调用函数</translation>
    </message>
    <message>
        <source>it has &apos;%1&apos;</source>
        <translation>它含有 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it needs the address of &apos;%1&apos;</source>
        <translation>它需要 &apos;%1&apos; 的地址</translation>
    </message>
    <message>
        <source>only the parts of the device code that change are compiled again</source>
        <translation>只重新编译设备代码中改变的部分</translation>
    </message>
    <message>
        <source>its device link has the argument &apos;%1&apos;</source>
        <translation>其设备链接带有参数 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no clang beside &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 旁边没有 clang</translation>
    </message>
    <message>
        <source>clang&apos;s linker wrapper runs its device link</source>
        <translation>其设备链接由 clang 的链接器包装器运行</translation>
    </message>
    <message>
        <source>it is compiled with debug information, remarks or instrumentation</source>
        <translation>它在编译时带有调试信息、优化备注或插桩</translation>
    </message>
    <message>
        <source>device code is compiled whole, because %1</source>
        <translation>设备代码整体编译，因为%1</translation>
    </message>
    <message>
        <source>a figure of &apos;%1&apos; is not a whole number</source>
        <translation>&apos;%1&apos; 的某个数值不是整数</translation>
    </message>
    <message>
        <source>completion and errors as you type need clangd, which was not found</source>
        <translation>补全和输入时的错误提示需要 clangd，但未找到</translation>
    </message>
    <message>
        <source>Install it with &apos;apt install %1&apos;, or as clang-tools from conda-forge, and put it on PATH.</source>
        <translation>请用 &apos;apt install %1&apos; 安装，或从 conda-forge 安装 clang-tools，并将其加入 PATH。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the address of a folder on a computer</source>
        <translation>&apos;%1&apos; 不是某台计算机上文件夹的地址</translation>
    </message>
    <message>
        <source>Write it as ssh://[USER@]HOST[:PORT]/PATH. A path in the home folder begins with /~/.</source>
        <translation>请写成 ssh://[USER@]HOST[:PORT]/PATH。主文件夹中的路径以 /~/ 开头。</translation>
    </message>
    <message>
        <source>cannot prepare for ssh&apos;s questions in &apos;%1&apos;: %2</source>
        <translation>无法在 &apos;%1&apos; 中为 ssh 的提问做准备：%2</translation>
    </message>
    <message>
        <source>the work there ended without a result</source>
        <translation>那边的工作已结束，但没有结果</translation>
    </message>
    <message>
        <source>%1 sent something that is not a reply of Fatline&apos;s</source>
        <translation>%1 发来的内容不是 Fatline 的应答</translation>
    </message>
    <message>
        <source>the connection to %1 was closed</source>
        <translation>与 %1 的连接已关闭</translation>
    </message>
    <message>
        <source>the reply is larger than %1</source>
        <translation>应答大于 %1</translation>
    </message>
    <message>
        <source>the request cannot be read</source>
        <translation>无法读取请求</translation>
    </message>
    <message>
        <source>The set-up line &apos;%1&apos; failed.</source>
        <translation>准备命令 &apos;%1&apos; 失败。</translation>
    </message>
    <message>
        <source>the login scripts of %1 print without end</source>
        <translation>%1 的登录脚本不停地输出</translation>
    </message>
    <message>
        <source>%1 has no fatline</source>
        <translation>%1 上没有 fatline</translation>
    </message>
    <message>
        <source>%1 has fatline %2, which does not fit this one, %3</source>
        <translation>%1 上的 fatline 是 %2，与本机的 %3 不匹配</translation>
    </message>
    <message>
        <source>It runs %1, for which there is no copy here. Install the same release there, and name its folder in a set-up line that changes PATH.</source>
        <translation>它运行的是 %1，本机没有对应的副本。请在那里安装相同的版本，并在一条修改 PATH 的准备命令中指明其文件夹。</translation>
    </message>
    <message>
        <source>This one (%1) can be copied to ~/.local/share/fatline/remote there.</source>
        <translation>可以把本机的这个（%1）复制到那里的 ~/.local/share/fatline/remote。</translation>
    </message>
    <message>
        <source>Agree to that, on the command line with --install, or install the same release there.</source>
        <translation>请同意复制（命令行上用 --install），或在那里安装相同的版本。</translation>
    </message>
    <message>
        <source>the connection to %1 was lost</source>
        <translation>与 %1 的连接已中断</translation>
    </message>
    <message>
        <source>the copy of fatline does not run on %1</source>
        <translation>fatline 的副本无法在 %1 上运行</translation>
    </message>
    <message>
        <source>cannot connect to %1</source>
        <translation>无法连接到 %1</translation>
    </message>
    <message>
        <source>There is no fitting fatline here. Any other command offers to copy it.</source>
        <translation>这里没有匹配的 fatline。其他任何命令都会提议复制它。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has changed since it was opened</source>
        <translation>&apos;%1&apos; 在打开之后已被更改</translation>
    </message>
    <message>
        <source>--verify needs a whole target</source>
        <translation>--verify 需要一个完整的目标</translation>
    </message>
    <message>
        <source>%1 is larger than 4 MiB, which is too large for this editor.</source>
        <translation>%1 大于 4 MiB，对此编辑器而言过大。</translation>
    </message>
    <message>
        <source>%1 is not a UTF-8 text file.</source>
        <translation>%1 不是 UTF-8 文本文件。</translation>
    </message>
    <message>
        <source>cannot change &apos;%1&apos;: %2</source>
        <translation>无法更改 &apos;%1&apos;：%2</translation>
    </message>
    <message>
        <source>clangd starts once the project has jobs</source>
        <translation>项目有作业后 clangd 才会启动</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>There is no record yet. A build leaves one.</source>
        <translation>还没有记录。构建之后会留下一份。</translation>
    </message>
    <message>
        <source>on Windows, Fatline cannot see which files a tool reads</source>
        <translation>在 Windows 上，Fatline 无法得知工具读取了哪些文件</translation>
    </message>
    <message>
        <source>the plain driver gives the same; objects compared: %1, outputs: %2</source>
        <translation>直接使用驱动程序得到相同结果；已比较目标文件：%1，输出：%2</translation>
    </message>
    <message>
        <source>the steps of nvcc on Windows</source>
        <translation>nvcc 在 Windows 上的步骤</translation>
    </message>
    <message>
        <source>Start Fatline from Visual Studio&apos;s x64 command prompt, so that nvcc finds cl.exe.</source>
        <translation>请从 Visual Studio 的 x64 命令提示符启动 Fatline，以便 nvcc 找到 cl.exe。</translation>
    </message>
    <message>
        <source>%1 + stack</source>
        <translation>%1 + 栈</translation>
    </message>
    <message>
        <source>the linkers of Windows cannot merge objects into one</source>
        <translation>Windows 的链接器无法将多个目标文件合并为一个</translation>
    </message>
    <message>
        <source>Use type = &quot;static&quot; without device_link, or type = &quot;shared&quot;.</source>
        <translation>请使用不带 device_link 的 type = &quot;static&quot;，或使用 type = &quot;shared&quot;。</translation>
    </message>
    <message>
        <source>This is a fault of clang. With rdc it renames a static device variable when host code first uses it, and the kernels above that place in %1 keep the old name.</source>
        <translation>这是 clang 的缺陷。启用 rdc 时，它会在主机代码首次使用静态设备变量时将其改名，而 %1 中位于该处之前的内核仍使用旧名称。</translation>
    </message>
    <message>
        <source>Move a host function that uses &apos;%1&apos; above those kernels, or remove &apos;static&apos; and give it a name that no other file has.</source>
        <translation>请把使用 &apos;%1&apos; 的主机函数移到这些内核之前，或者去掉 &apos;static&apos; 并改用其他文件中没有的名称。</translation>
    </message>
    <message>
        <source>live registers are not shown: %1</source>
        <translation>未显示活跃寄存器：%1</translation>
    </message>
</context>
<context>
    <name>dialogs</name>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ArchCard</name>
    <message>
        <source>Remove this GPU</source>
        <translation>移除此 GPU</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ArchsField</name>
    <message>
        <source>Add GPU…</source>
        <translation>添加 GPU…</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ArgumentsModel</name>
    <message>
        <source>show %1 routine options</source>
        <translation>显示 %1 个常规选项</translation>
    </message>
    <message>
        <source>fold %1 routine options</source>
        <translation>折叠 %1 个常规选项</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Banner</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>fatline::gui::BaselinePage</name>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>The figures of the baseline, and now</source>
        <translation>基线与当前的数据</translation>
    </message>
    <message>
        <source>Changed instructions</source>
        <translation>已更改的指令</translation>
    </message>
    <message>
        <source>Pin this code</source>
        <translation>固定此代码</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一处更改</translation>
    </message>
    <message>
        <source>%1 added, %2 removed</source>
        <translation>新增 %1，删除 %2</translation>
    </message>
    <message>
        <source>The baseline does not have this kernel.</source>
        <translation>基线中没有此内核。</translation>
    </message>
    <message>
        <source>Pin the code, then change the source or a setting.</source>
        <translation>先固定代码，再修改源码或设置。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::BuildBar</name>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>All targets</source>
        <translation>所有目标</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>无配置</translation>
    </message>
    <message>
        <source>Profile: %1</source>
        <translation>配置：%1</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>Why this compiler: %1</source>
        <translation>选择此编译器的原因：%1</translation>
    </message>
    <message>
        <source>How the last build ended</source>
        <translation>上次构建的结果</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>The build failed · errors: %1</source>
        <translation>构建失败 · 错误：%1</translation>
    </message>
    <message>
        <source>warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Built in %1</source>
        <translation>构建完成，用时 %1</translation>
    </message>
    <message>
        <source>The last build passed</source>
        <translation>上次构建成功</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在构建…</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Builder</name>
    <message>
        <source>Building…</source>
        <translation>正在构建…</translation>
    </message>
    <message>
        <source>Waiting for another build of this project…</source>
        <translation>正在等待此项目的另一个构建…</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>正在运行 %1…</translation>
    </message>
    <message>
        <source>The program was stopped</source>
        <translation>程序已停止</translation>
    </message>
    <message>
        <source>The program ended with exit status %1</source>
        <translation>程序已结束，退出状态为 %1</translation>
    </message>
    <message>
        <source>Files removed: %1</source>
        <translation>已删除的文件：%1</translation>
    </message>
    <message>
        <source>Configuring…</source>
        <translation>正在配置…</translation>
    </message>
    <message>
        <source>CMake could not configure the project</source>
        <translation>CMake 无法配置项目</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>已配置</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Tests: %1 passed, %2 failed, %3 skipped</source>
        <translation>测试：%1 个通过，%2 个失败，%3 个跳过</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>正在安装…</translation>
    </message>
    <message>
        <source>Files installed: %1</source>
        <translation>已安装的文件：%1</translation>
    </message>
    <message>
        <source>The installation failed</source>
        <translation>安装失败</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CMakePage</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Build folder</source>
        <translation>构建文件夹</translation>
    </message>
    <message>
        <source>The settings as CMake code</source>
        <translation>以 CMake 代码表示的设置</translation>
    </message>
    <message>
        <source>The settings add nothing to what CMake does.</source>
        <translation>这些设置没有在 CMake 之外添加任何内容。</translation>
    </message>
    <message>
        <source>Filter variables</source>
        <translation>筛选变量</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>The variable, as NAME=VALUE:</source>
        <translation>变量，格式为 NAME=VALUE：</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CMakeVariables</name>
    <message>
        <source>Cache variables</source>
        <translation>缓存变量</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>The variables appear when CMake has run.</source>
        <translation>CMake 运行后会显示变量。</translation>
    </message>
    <message>
        <source>Set by %1</source>
        <translation>由 %1 设置</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CacheDialog</name>
    <message>
        <source>Result Cache</source>
        <translation>结果缓存</translation>
    </message>
    <message>
        <source>All your projects share the results of jobs that have run before.</source>
        <translation>您的所有项目共享以前运行过的作业结果。</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Jobs: %1 · %2 of at most %3</source>
        <translation>作业：%1 · %2，上限 %3</translation>
    </message>
    <message>
        <source>Damaged files found and removed: %1</source>
        <translation>发现并删除的损坏文件：%1</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ChangesPage</name>
    <message>
        <source>Compare with…</source>
        <translation>比较对象…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Compare this file with another to see what was lost, added or changed.</source>
        <translation>将此文件与另一个文件比较，查看丢失、新增或更改的内容。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Since the build at %1</source>
        <translation>自 %1 的构建以来</translation>
    </message>
    <message>
        <source>After the next build, this shows what that build changed.</source>
        <translation>下次构建后，此处将显示该构建带来的变化。</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>与 %1 比较</translation>
    </message>
    <message>
        <source>Cannot compare %1: %2</source>
        <translation>无法比较 %1：%2</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CodeAssistant</name>
    <message>
        <source>Whose view of the code</source>
        <translation>以哪一方的视角查看代码</translation>
    </message>
    <message>
        <source>Code that this side does not compile is dimmed.</source>
        <translation>这一方不编译的代码会变暗。</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>As %1 sees it</source>
        <translation>按 %1 的视角</translation>
    </message>
    <message>
        <source>As the host sees it</source>
        <translation>按主机的视角</translation>
    </message>
    <message>
        <source>clangd knows no definition of this.</source>
        <translation>clangd 不知道它的定义。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CodePane</name>
    <message>
        <source>The kernel&apos;s code</source>
        <translation>内核的代码</translation>
    </message>
    <message>
        <source>Close the code</source>
        <translation>关闭代码</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Beside its source</source>
        <translation>与源码并排</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CodeTable</name>
    <message>
        <source>spill</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>reload</source>
        <translation>重载</translation>
    </message>
</context>
<context>
    <name>fatline::gui::CommandsPage</name>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Jobs in the next build: %1</source>
        <translation>下次构建的作业：%1</translation>
    </message>
    <message>
        <source>What the commands are compared with</source>
        <translation>命令与什么比较</translation>
    </message>
    <message>
        <source>since the last edit</source>
        <translation>自上次编辑以来</translation>
    </message>
    <message>
        <source>since the last build</source>
        <translation>自上次构建以来</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ConnectDialog</name>
    <message>
        <source>Computer</source>
        <translation>计算机</translation>
    </message>
    <message>
        <source>Set-up lines</source>
        <translation>准备命令</translation>
    </message>
    <message>
        <source>Open on Another Computer</source>
        <translation>在另一台计算机上打开</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Fatline connects with your own ssh, so a name from its configuration will do. Without a path, you then browse for the project.</source>
        <translation>Fatline 使用您自己的 ssh 连接，因此可以使用其配置中的名称。若不填路径，随后可浏览选择项目。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ConnectionBanner</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Connect Now</source>
        <translation>立即连接</translation>
    </message>
    <message>
        <source>Copy It There</source>
        <translation>复制过去</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>There is no connection to %1</source>
        <translation>与 %1 没有连接</translation>
    </message>
    <message>
        <source>Connecting to %1 again…</source>
        <translation>正在重新连接 %1…</translation>
    </message>
    <message>
        <source>A build goes on there, and what you type is kept here.</source>
        <translation>构建会在那边继续，您输入的内容保留在本机。</translation>
    </message>
    <message>
        <source>ssh asks, on the way to %1:</source>
        <translation>连接 %1 时，ssh 询问：</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Docks</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Run and build</source>
        <translation>运行与构建</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>构建日志</translation>
    </message>
    <message>
        <source>What the tools print during a build appears here.</source>
        <translation>构建期间工具的输出将显示在此处。</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>程序输出</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题 (%1)</translation>
    </message>
    <message>
        <source>Shown &amp;Panels</source>
        <translation>显示的面板(&amp;P)</translation>
    </message>
    <message>
        <source>Let Panels &amp;Move</source>
        <translation>允许移动面板(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>&amp;Hide the Panels</source>
        <translation>隐藏面板(&amp;H)</translation>
    </message>
    <message>
        <source>What the program prints appears here.</source>
        <translation>程序的输出会显示在这里。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::EditorPage</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>已替换：%1</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>行：</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Editors</name>
    <message>
        <source>Files beside the pages</source>
        <translation>页面旁的文件</translation>
    </message>
    <message>
        <source>%1 is not on this computer.</source>
        <translation>%1 不在这台计算机上。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Exporter</name>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Build records (*.fatrec)</source>
        <translation>构建记录 (*.fatrec)</translation>
    </message>
</context>
<context>
    <name>fatline::gui::FilesPanel</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Filter by name or target</source>
        <translation>按名称或目标筛选</translation>
    </message>
    <message>
        <source>More files: %1. The filter finds them.</source>
        <translation>还有 %1 个文件，可用筛选找到。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Copy the Path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>New File…</source>
        <translation>新建文件…</translation>
    </message>
    <message>
        <source>New Folder…</source>
        <translation>新建文件夹…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete %1? This cannot be undone.</source>
        <translation>删除 %1？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
</context>
<context>
    <name>fatline::gui::GpuPicker</name>
    <message>
        <source>Search: MI250, H100, gfx1100…</source>
        <translation>搜索：MI250、H100、gfx1100…</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Add a GPU</source>
        <translation>添加 GPU</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>产品</translation>
    </message>
    <message>
        <source>No GPU has that name.</source>
        <translation>没有此名称的 GPU。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>The GPUs of this computer</source>
        <translation>本机的 GPU</translation>
    </message>
    <message>
        <source>OpenMP on the CPU; needs no GPU</source>
        <translation>在 CPU 上运行 OpenMP；无需 GPU</translation>
    </message>
    <message>
        <source>As typed</source>
        <translation>按输入内容</translation>
    </message>
    <message>
        <source>This computer has no GPU.</source>
        <translation>这台计算机没有 GPU。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::GraphPage</name>
    <message>
        <source>Job graph</source>
        <translation>作业图</translation>
    </message>
    <message>
        <source>SVG images (*.svg)</source>
        <translation>SVG 图像 (*.svg)</translation>
    </message>
    <message>
        <source>Expand all sources</source>
        <translation>展开所有源文件</translation>
    </message>
    <message>
        <source>Collapse all sources</source>
        <translation>折叠所有源文件</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Export as SVG</source>
        <translation>导出为 SVG</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ImageListPage</name>
    <message>
        <source>%1, link input</source>
        <translation>%1，链接输入</translation>
    </message>
    <message>
        <source>Device images</source>
        <translation>设备映像</translation>
    </message>
    <message>
        <source>Kernels of the selected image</source>
        <translation>所选映像的内核</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>存储大小</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>This image has no kernels.</source>
        <translation>此映像没有内核。</translation>
    </message>
    <message>
        <source>Fatline cannot read the kernels of this image.</source>
        <translation>Fatline 无法读取此映像的内核。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ImagesView</name>
    <message>
        <source>No kernels were found in the images.</source>
        <translation>映像中未找到内核。</translation>
    </message>
    <message>
        <source>Reading kernels…</source>
        <translation>正在读取内核…</translation>
    </message>
    <message>
        <source>This file has no device images in the usual sections. Scan searches the others.</source>
        <translation>此文件的常见节中没有设备映像。“扫描”可搜索其他节。</translation>
    </message>
    <message>
        <source>No device image could be read from this file.</source>
        <translation>无法从此文件读取任何设备映像。</translation>
    </message>
    <message>
        <source>Views of the file</source>
        <translation>文件的视图</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Also search the file&apos;s other sections for images</source>
        <translation>同时在文件的其他节中搜索映像</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>映像</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>可运行于</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Changes (%1)</source>
        <translation>变化 (%1)</translation>
    </message>
    <message>
        <source>Compare with an older binary</source>
        <translation>与较旧的二进制文件比较</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>提取</translation>
    </message>
    <message>
        <source>Write images into a folder</source>
        <translation>将映像写入文件夹</translation>
    </message>
    <message>
        <source>The Selected Image…</source>
        <translation>所选映像…</translation>
    </message>
    <message>
        <source>All Images…</source>
        <translation>所有映像…</translation>
    </message>
    <message>
        <source>Extract into a folder</source>
        <translation>提取到文件夹</translation>
    </message>
    <message>
        <source>Build a target, or open any binary, to see its device images.</source>
        <translation>构建目标或打开任意二进制文件，即可查看其设备映像。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Images: %1</source>
        <translation>映像：%1</translation>
    </message>
    <message>
        <source>Kernels: %1</source>
        <translation>内核：%1</translation>
    </message>
    <message>
        <source>Extracting…</source>
        <translation>正在提取…</translation>
    </message>
    <message>
        <source>Images written into %1: %2</source>
        <translation>已写入 %1 的映像：%2</translation>
    </message>
    <message>
        <source>A Baseline to Commit…</source>
        <translation>可提交的基线…</translation>
    </message>
    <message>
        <source>Choose a binary above.</source>
        <translation>请在上方选择一个二进制文件。</translation>
    </message>
    <message>
        <source>The baseline is in %1.</source>
        <translation>基线已保存到 %1。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ImportDialog</name>
    <message>
        <source>Existing build</source>
        <translation>现有构建</translation>
    </message>
    <message>
        <source>Project&apos;s folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Import a Build</source>
        <translation>导入构建</translation>
    </message>
    <message>
        <source>A CMake build folder, or a compile_commands.json</source>
        <translation>CMake 构建文件夹或 compile_commands.json</translation>
    </message>
    <message>
        <source>Those of the build</source>
        <translation>沿用该构建的</translation>
    </message>
    <message>
        <source>Run CMake</source>
        <translation>运行 CMake</translation>
    </message>
    <message>
        <source>Tool&apos;s text</source>
        <translation>工具原文</translation>
    </message>
    <message>
        <source>What the tool printed</source>
        <translation>工具的输出</translation>
    </message>
    <message>
        <source>Show Its Last Build</source>
        <translation>显示其上次构建</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Add GPU…</source>
        <translation>添加 GPU…</translation>
    </message>
    <message>
        <source>CMake has not described this build&apos;s targets and links yet</source>
        <translation>CMake 尚未描述此构建的目标和链接</translation>
    </message>
    <message>
        <source>Fatline can ask it to. That runs the project&apos;s own CMake code, and writes into the build folder:</source>
        <translation>Fatline 可以请它描述。这会执行项目自己的 CMake 代码，并写入构建文件夹：</translation>
    </message>
    <message>
        <source>Choose a build. Nothing is written until you press Import.</source>
        <translation>请选择一个构建。在您点击“导入”之前不会写入任何内容。</translation>
    </message>
    <message>
        <source>Choose the folder for the project file.</source>
        <translation>请选择存放项目文件的文件夹。</translation>
    </message>
    <message>
        <source>Running CMake…</source>
        <translation>正在运行 CMake…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>There is nothing to import until CMake has run.</source>
        <translation>运行 CMake 之前没有可导入的内容。</translation>
    </message>
    <message>
        <source>%1 already has %2. What is written there now would be lost.</source>
        <translation>%1 中已有 %2。其现有内容将会丢失。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Keep nvcc and hipcc</source>
        <translation>保留 nvcc 和 hipcc</translation>
    </message>
    <message>
        <source>Move to clang, whose kernels can differ</source>
        <translation>改用 clang（内核可能不同）</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ImportReport</name>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>translated</source>
        <translation>已转换</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>舍弃</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>What could not be known</source>
        <translation>无法得知的内容</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Sources: %1</source>
        <translation>源文件：%1</translation>
    </message>
    <message>
        <source>Flags: %1 kept, %2 translated, %3 dropped</source>
        <translation>标志：保留 %1，转换 %2，舍弃 %3</translation>
    </message>
    <message>
        <source>Nothing was left open.</source>
        <translation>没有未决事项。</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>No flags.</source>
        <translation>没有标志。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::JobPage</name>
    <message>
        <source>Filter jobs</source>
        <translation>筛选作业</translation>
    </message>
    <message>
        <source>Only the next build</source>
        <translation>仅下次构建</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>一切已是最新。</translation>
    </message>
    <message>
        <source>No job matches the filter.</source>
        <translation>没有作业符合筛选条件。</translation>
    </message>
    <message>
        <source>Nothing can be built yet.</source>
        <translation>目前还无法构建。</translation>
    </message>
    <message>
        <source>Asking clang what it would run…</source>
        <translation>正在询问 clang 将运行什么…</translation>
    </message>
    <message>
        <source>There is nothing to build. Add a target in Settings.</source>
        <translation>没有可构建的内容。请在“设置”中添加目标。</translation>
    </message>
    <message>
        <source>This build had no jobs.</source>
        <translation>此构建没有作业。</translation>
    </message>
    <message>
        <source>The jobs appear once you trust the project.</source>
        <translation>信任该项目后将显示作业。</translation>
    </message>
    <message>
        <source>Asking CMake…</source>
        <translation>正在询问 CMake…</translation>
    </message>
    <message>
        <source>This compiles nothing.</source>
        <translation>此项不编译任何内容。</translation>
    </message>
    <message>
        <source>Only changed</source>
        <translation>仅显示已更改的</translation>
    </message>
</context>
<context>
    <name>fatline::gui::JobPanel</name>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Select a job to see its command.</source>
        <translation>选择一个作业以查看其命令。</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>映像</translation>
    </message>
</context>
<context>
    <name>fatline::gui::JobsModel</name>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Source or target</source>
        <translation>源文件或目标</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Next build</source>
        <translation>下次构建</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>fatline::gui::KernelsPage</name>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Other archs have this kernel, but this one does not.</source>
        <translation>其他架构有此内核，但此架构没有。</translation>
    </message>
    <message>
        <source>Copies: %1. This is the most demanding.</source>
        <translation>副本：%1。这是资源需求最高的一个。</translation>
    </message>
    <message>
        <source>%1, spills</source>
        <translation>%1，有溢出</translation>
    </message>
    <message>
        <source>Filter kernels</source>
        <translation>筛选内核</translation>
    </message>
    <message>
        <source>Quantity to show</source>
        <translation>要显示的量</translation>
    </message>
    <message>
        <source>Block size for occupancy</source>
        <translation>计算占用率所用的块大小</translation>
    </message>
    <message>
        <source>Only kernels that some arch lacks</source>
        <translation>仅显示某些架构缺少的内核</translation>
    </message>
    <message>
        <source>Only kernels that spill</source>
        <translation>仅显示有溢出的内核</translation>
    </message>
    <message>
        <source>Kernels by arch</source>
        <translation>按架构列出的内核</translation>
    </message>
    <message>
        <source>Launch bound</source>
        <translation>启动上限</translation>
    </message>
    <message>
        <source>Blocks of %1</source>
        <translation>块大小 %1</translation>
    </message>
    <message>
        <source>Missing (%1)</source>
        <translation>缺失 (%1)</translation>
    </message>
    <message>
        <source>Spilling (%1)</source>
        <translation>溢出 (%1)</translation>
    </message>
    <message>
        <source>Kernel (%1)</source>
        <translation>内核 (%1)</translation>
    </message>
    <message>
        <source>No kernel passes the filter.</source>
        <translation>没有内核符合筛选条件。</translation>
    </message>
    <message>
        <source>This library seems to choose its kernels by GPU.</source>
        <translation>此库似乎按 GPU 选择内核。</translation>
    </message>
    <message>
        <source>Only kernels beyond a budget, such as spills=0,registers=128</source>
        <translation>仅显示超出预算的内核，如 spills=0,registers=128</translation>
    </message>
    <message>
        <source>Beyond a budget: registers=128</source>
        <translation>超出预算：registers=128</translation>
    </message>
</context>
<context>
    <name>fatline::gui::LanguageServer</name>
    <message>
        <source>clangd keeps ending. Build › Check Again starts it once more.</source>
        <translation>clangd 反复退出。“构建 › 重新检查”会再次启动它。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::LibraryList</name>
    <message>
        <source>GPUs to run on, with commas</source>
        <translation>要运行的 GPU，以逗号分隔</translation>
    </message>
    <message>
        <source>Binaries against GPUs</source>
        <translation>二进制文件与 GPU 对照</translation>
    </message>
    <message>
        <source>GPUs: MI250, H100…</source>
        <translation>GPU：MI250, H100…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Device code</source>
        <translation>设备代码</translation>
    </message>
    <message>
        <source>No binary here has device images.</source>
        <translation>这里没有含设备映像的二进制文件。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::LinkerArgumentsField</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Remove this argument</source>
        <translation>移除此参数</translation>
    </message>
    <message>
        <source>Every GPU</source>
        <translation>每个 GPU</translation>
    </message>
    <message>
        <source>reaches %1 of %2 device links</source>
        <translation>到达 %2 个设备链接中的 %1 个</translation>
    </message>
</context>
<context>
    <name>fatline::gui::LogView</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>保存到文件</translation>
    </message>
</context>
<context>
    <name>fatline::gui::MainWindow</name>
    <message>
        <source>Trust and Build</source>
        <translation>信任并构建</translation>
    </message>
    <message>
        <source>Install below this folder:</source>
        <translation>安装到此文件夹下：</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Memory</name>
    <message>
        <source>Text that was not saved has been brought back.</source>
        <translation>已恢复未保存的文本。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>构建(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open an &amp;Example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>打开文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Inspect a Binary…</source>
        <translation>检查二进制文件(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Save All</source>
        <translation>全部保存(&amp;S)</translation>
    </message>
    <message>
        <source>Open in &amp;My Editor</source>
        <translation>在我的编辑器中打开(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find and Replace…</source>
        <translation>查找和替换(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>转到行(&amp;G)…</translation>
    </message>
    <message>
        <source>Project File as &amp;Text</source>
        <translation>项目文件文本(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Clean</source>
        <translation>清理(&amp;C)</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>重新检查(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>下一个问题(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>上一个问题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Toolchains</source>
        <translation>工具链(&amp;T)</translation>
    </message>
    <message>
        <source>Result &amp;Cache…</source>
        <translation>结果缓存(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;About Fatline</source>
        <translation>关于 Fatline(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Import a &amp;Build…</source>
        <translation>导入构建(&amp;B)…</translation>
    </message>
    <message>
        <source>Open a Build Recor&amp;d…</source>
        <translation>打开构建记录(&amp;D)…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>Close &amp;Project or Record</source>
        <translation>关闭项目或记录(&amp;P)</translation>
    </message>
    <message>
        <source>Trust and Export</source>
        <translation>信任并导出</translation>
    </message>
    <message>
        <source>Record of the Last Build…</source>
        <translation>上次构建的记录…</translation>
    </message>
    <message>
        <source>&amp;Stop Trusting This Project</source>
        <translation>不再信任此项目(&amp;S)</translation>
    </message>
    <message>
        <source>Build and &amp;Verify</source>
        <translation>构建并验证(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Kernel Code</source>
        <translation>内核代码(&amp;K)</translation>
    </message>
    <message>
        <source>Compile This &amp;File</source>
        <translation>编译此文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Install…</source>
        <translation>安装(&amp;I)…</translation>
    </message>
    <message>
        <source>Configure from an &amp;Empty Cache…</source>
        <translation>从空缓存配置(&amp;E)…</translation>
    </message>
    <message>
        <source>CMake forgets every variable that the project file does not set.</source>
        <translation>CMake 会丢弃项目文件未设置的所有变量。</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Trust and Configure</source>
        <translation>信任并配置</translation>
    </message>
    <message>
        <source>Trust and Clean</source>
        <translation>信任并清理</translation>
    </message>
    <message>
        <source>Inspect a Folder…</source>
        <translation>检查文件夹…</translation>
    </message>
    <message>
        <source>Find in F&amp;iles…</source>
        <translation>在文件中查找(&amp;I)…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>补全(&amp;C)</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>转到定义(&amp;D)</translation>
    </message>
    <message>
        <source>Find &amp;References</source>
        <translation>查找引用(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;What Is This?</source>
        <translation>这是什么(&amp;W)</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Co&amp;mment or Uncomment</source>
        <translation>注释或取消注释(&amp;M)</translation>
    </message>
    <message>
        <source>Go to the M&amp;atching Bracket</source>
        <translation>转到匹配的括号(&amp;A)</translation>
    </message>
    <message>
        <source>Go to a file</source>
        <translation>转到文件</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>代码(&amp;C)</translation>
    </message>
    <message>
        <source>Open on Anot&amp;her Computer…</source>
        <translation>在另一台计算机上打开(&amp;H)…</translation>
    </message>
    <message>
        <source>Go to a Fi&amp;le…</source>
        <translation>转到文件(&amp;L)…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Open &amp;Beside</source>
        <translation>在旁边打开(&amp;B)</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>放大文本</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>缩小文本</translation>
    </message>
    <message>
        <source>Usual Text Size</source>
        <translation>常规文本大小</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Commands and Their Keys…</source>
        <translation>命令及其快捷键(&amp;C)…</translation>
    </message>
    <message>
        <source>GPU offload builds. Licensed under Apache 2.0.</source>
        <translation>GPU 卸载构建。以 Apache 2.0 许可发布。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::NewProjectDialog</name>
    <message>
        <source>Folder of sources</source>
        <translation>源文件夹</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>The GPUs of this computer</source>
        <translation>本机的 GPU</translation>
    </message>
    <message>
        <source>Tell from the sources</source>
        <translation>根据源文件判断</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Add GPU…</source>
        <translation>添加 GPU…</translation>
    </message>
    <message>
        <source>Choose the folder that holds your sources. Fatline adds one file to it.</source>
        <translation>请选择存放源文件的文件夹。Fatline 会在其中添加一个文件。</translation>
    </message>
    <message>
        <source>Sources found: %1. This will be the project file:</source>
        <translation>找到的源文件：%1。项目文件将是：</translation>
    </message>
    <message>
        <source>Choose a model above. The sources of the others are then left out.</source>
        <translation>请在上方选择一种模型，其他模型的源文件将被排除。</translation>
    </message>
    <message>
        <source>File › Open an Example gives you something to start from.</source>
        <translation>“文件 › 打开示例”可为您提供一个起点。</translation>
    </message>
    <message>
        <source>Those that it is to run on</source>
        <translation>它要运行于其上的 GPU</translation>
    </message>
    <message>
        <source>This computer has no GPU. Add those that the program is to run on.</source>
        <translation>这台计算机没有 GPU。请添加程序要运行于其上的 GPU。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Opener</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Open a Project&apos;s Folder</source>
        <translation>打开项目的文件夹</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Pages</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Job graph</source>
        <translation>作业图</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>映像</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>Kernel code</source>
        <translation>内核代码</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Picker</name>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1（机器翻译）</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Points added to the editor&apos;s font</source>
        <translation>编辑器字体增加的磅数</translation>
    </message>
    <message>
        <source>Width of an indent</source>
        <translation>缩进宽度</translation>
    </message>
    <message>
        <source>My editor, with %f for the file and %l for the line</source>
        <translation>我的编辑器，%f 表示文件，%l 表示行</translation>
    </message>
    <message>
        <source>My terminal, up to the command</source>
        <translation>我的终端（命令之前的部分）</translation>
    </message>
    <message>
        <source>Use clangd for completion and errors as I type</source>
        <translation>使用 clangd 进行补全和输入时的错误提示</translation>
    </message>
    <message>
        <source>Open the last project at the start</source>
        <translation>启动时打开上一个项目</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ProblemsModel</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Seen on</source>
        <translation>出现于</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ProblemsPanel</name>
    <message>
        <source>without %1</source>
        <translation>去掉 %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Any arch</source>
        <translation>任意架构</translation>
    </message>
    <message>
        <source>Any stage</source>
        <translation>任意阶段</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>仅错误</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误和警告</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>应用修复</translation>
    </message>
    <message>
        <source>Apply clang&apos;s fix</source>
        <translation>应用 clang 的修复</translation>
    </message>
    <message>
        <source>Tool&apos;s text</source>
        <translation>工具原文</translation>
    </message>
    <message>
        <source>What the tool printed</source>
        <translation>工具的输出</translation>
    </message>
    <message>
        <source>Show the job</source>
        <translation>显示作业</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>没有问题。</translation>
    </message>
    <message>
        <source>No problem matches the filter.</source>
        <translation>没有问题符合筛选条件。</translation>
    </message>
    <message>
        <source>The checks wait until you trust the project.</source>
        <translation>信任该项目后才会进行检查。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Trying remedies, for at most %1 s…</source>
        <translation>正在尝试补救方法，最多 %1 秒…</translation>
    </message>
    <message>
        <source>With the tried fixes, the build passes.</source>
        <translation>使用已验证的修复后，构建可以通过。</translation>
    </message>
    <message>
        <source>The tried fixes get the build further, but not to its end.</source>
        <translation>已验证的修复使构建有所推进，但仍未完成。</translation>
    </message>
    <message>
        <source>Tried, and it works: %1</source>
        <translation>已验证有效：%1</translation>
    </message>
    <message>
        <source>What the manual says of this problem</source>
        <translation>手册对此问题的说明</translation>
    </message>
    <message>
        <source>The fix has been applied. The next build shows whether it is enough.</source>
        <translation>修复已应用。下次构建会表明它是否足够。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ReasonsPage</name>
    <message>
        <source>Occupancy curves</source>
        <translation>占用率曲线</translation>
    </message>
    <message>
        <source>Occupancy by %1: %2</source>
        <translation>按%1的占用率：%2</translation>
    </message>
    <message>
        <source>The lines that matter</source>
        <translation>关键的行</translation>
    </message>
    <message>
        <source>Most live registers: %1</source>
        <translation>最多活跃寄存器：%1</translation>
    </message>
    <message>
        <source>Spills: %1, reloads: %2</source>
        <translation>溢出：%1，重载：%2</translation>
    </message>
    <message>
        <source>Instruction mix: %1</source>
        <translation>指令构成：%1</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现</translation>
    </message>
</context>
<context>
    <name>fatline::gui::RecordBanner</name>
    <message>
        <source>The record of a build by “%1” in %2, begun %3.</source>
        <translation>由“%1”在 %2 中进行的构建的记录，开始于 %3。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::RunPanel</name>
    <message>
        <source>The project&apos;s folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>Those in the settings</source>
        <translation>设置中的 GPU</translation>
    </message>
    <message>
        <source>One for each core</source>
        <translation>每个核心一个</translation>
    </message>
    <message>
        <source>Keep going after a failure</source>
        <translation>失败后继续</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>并行作业数</translation>
    </message>
    <message>
        <source>For now, only these GPUs</source>
        <translation>暂时只用这些 GPU</translation>
    </message>
    <message>
        <source>Way to run it</source>
        <translation>运行方式</translation>
    </message>
    <message>
        <source>Remove this way to run it</source>
        <translation>删除此运行方式</translation>
    </message>
    <message>
        <source>In a terminal</source>
        <translation>在终端中</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Add a way to run it</source>
        <translation>添加运行方式</translation>
    </message>
    <message>
        <source>Prefix: a launcher, debugger or profiler</source>
        <translation>前缀：启动器、调试器或性能分析器</translation>
    </message>
    <message>
        <source>File for its standard input</source>
        <translation>作为标准输入的文件</translation>
    </message>
    <message>
        <source>Name of the new way, which starts as a copy:</source>
        <translation>新方式的名称（以副本开始）：</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
</context>
<context>
    <name>fatline::gui::RunsOnPage</name>
    <message>
        <source>Loads</source>
        <translation>可加载</translation>
    </message>
    <message>
        <source>Compiled at start</source>
        <translation>启动时编译</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>未选用</translation>
    </message>
    <message>
        <source>Link input</source>
        <translation>链接输入</translation>
    </message>
    <message>
        <source>Does not load</source>
        <translation>无法加载</translation>
    </message>
    <message>
        <source>GPU to run on</source>
        <translation>要运行的 GPU</translation>
    </message>
    <message>
        <source>What becomes of the images</source>
        <translation>各映像的结果</translation>
    </message>
    <message>
        <source>MI250, H100, sm_86…</source>
        <translation>MI250、H100、sm_86…</translation>
    </message>
    <message>
        <source>Name a GPU, by product or by arch, to see which images it loads.</source>
        <translation>按产品或架构指定 GPU，查看它会加载哪些映像。</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>映像</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Save a Copy for It…</source>
        <translation>为其保存副本…</translation>
    </message>
    <message>
        <source>Save a copy with only the images that this GPU needs</source>
        <translation>保存只含此 GPU 所需映像的副本</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Saver</name>
    <message>
        <source>%1 has changed on disk, and you have changed it here too.</source>
        <translation>%1 已在磁盘上更改，而您在此处也作了更改。</translation>
    </message>
    <message>
        <source>Take the Version on Disk</source>
        <translation>采用磁盘上的版本</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Save the changes to these files?</source>
        <translation>是否保存对这些文件的更改？</translation>
    </message>
    <message>
        <source>Lines with − are only on disk, and those with + only here.</source>
        <translation>带 − 的行只在磁盘上，带 + 的行只在这里。</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Keep for Next Time</source>
        <translation>留待下次</translation>
    </message>
</context>
<context>
    <name>fatline::gui::SearchPanel</name>
    <message>
        <source>Find in files</source>
        <translation>在文件中查找</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全字匹配</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Type a text and press Enter. Hidden files and build folders are left out.</source>
        <translation>输入文本后按回车。隐藏文件和构建文件夹不在搜索之列。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>clangd knows no reference to this.</source>
        <translation>clangd 不知道对它的任何引用。</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>行数：%1</translation>
    </message>
    <message>
        <source>The first %1 lines</source>
        <translation>前 %1 行</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>fatline::gui::SettingField</name>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1（继承）</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>关于%1</translation>
    </message>
    <message>
        <source>Set here</source>
        <translation>在此设置</translation>
    </message>
    <message>
        <source>Inherited: %1</source>
        <translation>继承自：%1</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Overridden in %1.</source>
        <translation>在 %1 中被覆盖。</translation>
    </message>
    <message>
        <source>Set in %1.</source>
        <translation>在 %1 中设置。</translation>
    </message>
    <message>
        <source>Show the jobs that it reaches (%1)</source>
        <translation>显示它影响的作业 (%1)</translation>
    </message>
    <message>
        <source>Show where a later argument overrides it (%1)</source>
        <translation>显示被后续参数覆盖之处 (%1)</translation>
    </message>
    <message>
        <source>Show where it is written</source>
        <translation>显示其所在位置</translation>
    </message>
    <message>
        <source>Remove it here, and inherit</source>
        <translation>在此移除并继承</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一项</translation>
    </message>
    <message>
        <source>as CMake says</source>
        <translation>由 CMake 决定</translation>
    </message>
</context>
<context>
    <name>fatline::gui::SettingsPanel</name>
    <message>
        <source>Profile %1</source>
        <translation>配置 %1</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>All targets</source>
        <translation>所有目标</translation>
    </message>
    <message>
        <source>Settings for</source>
        <translation>设置对象</translation>
    </message>
    <message>
        <source>Add or remove targets, profiles and overrides</source>
        <translation>添加或移除目标、配置和覆盖项</translation>
    </message>
    <message>
        <source>Edit as text</source>
        <translation>以文本编辑</translation>
    </message>
    <message>
        <source>New Target…</source>
        <translation>新建目标…</translation>
    </message>
    <message>
        <source>Name of the target:</source>
        <translation>目标名称：</translation>
    </message>
    <message>
        <source>New Profile…</source>
        <translation>新建配置…</translation>
    </message>
    <message>
        <source>Name of the profile:</source>
        <translation>配置名称：</translation>
    </message>
    <message>
        <source>Override for One GPU…</source>
        <translation>为某个 GPU 覆盖…</translation>
    </message>
    <message>
        <source>Arch or device triple:</source>
        <translation>架构或设备三元组：</translation>
    </message>
    <message>
        <source>Override for Some Files…</source>
        <translation>为某些文件覆盖…</translation>
    </message>
    <message>
        <source>Path or glob:</source>
        <translation>路径或通配符：</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>移除“%1”</translation>
    </message>
</context>
<context>
    <name>fatline::gui::SizeMap</name>
    <message>
        <source>Picture of sizes by arch and kernel</source>
        <translation>按架构和内核显示大小的图</translation>
    </message>
    <message>
        <source>Copies in other translation units: %1</source>
        <translation>其他翻译单元中的副本：%1</translation>
    </message>
    <message>
        <source>Smaller parts</source>
        <translation>较小的部分</translation>
    </message>
</context>
<context>
    <name>fatline::gui::SizePage</name>
    <message>
        <source>Which size the picture shows</source>
        <translation>图中显示哪种大小</translation>
    </message>
    <message>
        <source>Kernels by size</source>
        <translation>按大小排列的内核</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>解压后</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>存储时</translation>
    </message>
    <message>
        <source>File: %1. Kernel code: %2. Duplicated, in amber: %3.</source>
        <translation>文件：%1。内核代码：%2。重复部分（琥珀色）：%3。</translation>
    </message>
    <message>
        <source>Copies over all archs: %1. Duplicates among them: %2.</source>
        <translation>所有架构的副本：%1。其中重复的：%2。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>存储大小</translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>What would save the most: %1</source>
        <translation>最能节省空间的方法：%1</translation>
    </message>
</context>
<context>
    <name>fatline::gui::SourcePane</name>
    <message>
        <source>Spills: %1, reloads: %2</source>
        <translation>溢出：%1，重载：%2</translation>
    </message>
    <message>
        <source>Most live registers: %1</source>
        <translation>最多活跃寄存器：%1</translation>
    </message>
</context>
<context>
    <name>fatline::gui::StatusBar</name>
    <message>
        <source>Progress of the build</source>
        <translation>构建进度</translation>
    </message>
    <message>
        <source>Building: %1 of %2 jobs</source>
        <translation>正在构建：%1 / %2 个作业</translation>
    </message>
    <message>
        <source>Building: %1%</source>
        <translation>正在构建：%1%</translation>
    </message>
</context>
<context>
    <name>fatline::gui::TestsPage</name>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>What the test printed</source>
        <translation>测试的输出</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>No test has ended yet.</source>
        <translation>还没有测试结束。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::TextFile</name>
    <message>
        <source>%1 has changed since clang suggested this. Build again first.</source>
        <translation>%1 在 clang 给出建议后已更改。请先重新构建。</translation>
    </message>
    <message>
        <source>%1 cannot be read without a connection.</source>
        <translation>没有连接，无法读取 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be saved without a connection. Its text is kept.</source>
        <translation>没有连接，无法保存 %1。其文本已保留。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::TimelineChart</name>
    <message>
        <source>After a build that runs jobs, this shows where the time went.</source>
        <translation>在运行了作业的构建之后，此处将显示时间的去向。</translation>
    </message>
    <message>
        <source>on the critical path</source>
        <translation>位于关键路径上</translation>
    </message>
</context>
<context>
    <name>fatline::gui::TimelinePage</name>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Export as a Chrome trace</source>
        <translation>导出为 Chrome 跟踪文件</translation>
    </message>
    <message>
        <source>Traces (*.json)</source>
        <translation>跟踪文件 (*.json)</translation>
    </message>
    <message>
        <source>%1 in all · critical path (underlined) %2 · memory at most %3</source>
        <translation>总计 %1 · 关键路径（带下划线）%2 · 内存至多 %3</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Toolchains</name>
    <message>
        <source>No clang was found.</source>
        <translation>未找到 clang。</translation>
    </message>
    <message>
        <source>The model %1 cannot be built for %2.</source>
        <translation>模型 %1 无法为 %2 构建。</translation>
    </message>
    <message>
        <source>No compiler here can build for %1.</source>
        <translation>这里没有编译器能为 %1 构建。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::ToolchainsPage</name>
    <message>
        <source>Toolchains</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>Trying out the installed compilers. The first time, this takes a few seconds.</source>
        <translation>正在试用已安装的编译器。首次需要几秒钟。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add a compiler…</source>
        <translation>添加编译器…</translation>
    </message>
    <message>
        <source>Add an SDK folder…</source>
        <translation>添加 SDK 文件夹…</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>重新搜索</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>完全不支持</translation>
    </message>
    <message>
        <source>Not for %1</source>
        <translation>不支持 %1</translation>
    </message>
    <message>
        <source>SDKs</source>
        <translation>SDK</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>GPUs in this computer</source>
        <translation>本机的 GPU</translation>
    </message>
    <message>
        <source>Added by you</source>
        <translation>您添加的</translation>
    </message>
    <message>
        <source>Worked around</source>
        <translation>已规避</translation>
    </message>
</context>
<context>
    <name>fatline::gui::TrustBanner</name>
    <message>
        <source>Show in the File</source>
        <translation>在文件中显示</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信任</translation>
    </message>
    <message>
        <source>This project names things that could run code</source>
        <translation>此项目指定了可能执行代码的内容</translation>
    </message>
    <message>
        <source>Even a preview would use them, so Fatline waits. Trust them only if you trust the project&apos;s authors.</source>
        <translation>即使只是预览也会用到它们，因此 Fatline 暂不继续。请仅在信任项目作者时才信任它们。</translation>
    </message>
    <message>
        <source>Others, which the banner lists: %1</source>
        <translation>横幅中列出的其他项：%1</translation>
    </message>
    <message>
        <source>Nothing that this project names is trusted any more.</source>
        <translation>此项目指定的所有内容均不再受信任。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::VariantsPage</name>
    <message>
        <source>A setting, and values to try</source>
        <translation>一个设置及要尝试的值</translation>
    </message>
    <message>
        <source>All kernels</source>
        <translation>所有内核</translation>
    </message>
    <message>
        <source>Figures by setting</source>
        <translation>各设置的数据</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>KEY=A,B,…</source>
        <translation>KEY=A,B,…</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>These are the compiler&apos;s figures. Only a run shows which is faster.</source>
        <translation>这些是编译器给出的数据。只有实际运行才能知道哪个更快。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::WelcomePage</name>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>None yet. An example is a good place to start.</source>
        <translation>暂无。不妨从示例开始。</translation>
    </message>
    <message>
        <source>You can also drop a project, a CMake build folder, a build record, a source or a binary on this window.</source>
        <translation>也可以将项目、CMake 构建文件夹、构建记录、源文件或二进制文件拖放到此窗口。</translation>
    </message>
    <message>
        <source>See, build and inspect HIP, CUDA and OpenMP programs</source>
        <translation>查看、构建并检查 HIP、CUDA 和 OpenMP 程序</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Workbench</name>
    <message>
        <source>There was no answer.</source>
        <translation>没有收到应答。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::WorkbenchPage</name>
    <message>
        <source>Source</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>The line, and the calls that it was inlined through</source>
        <translation>该行及其被内联经过的调用</translation>
    </message>
    <message>
        <source>Views of the kernel</source>
        <translation>内核的视图</translation>
    </message>
    <message>
        <source>The kernel&apos;s code</source>
        <translation>内核的代码</translation>
    </message>
    <message>
        <source>Find in the code</source>
        <translation>在代码中查找</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>In the table</source>
        <translation>在表中查看</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Next spill</source>
        <translation>下一处溢出</translation>
    </message>
    <message>
        <source>Go to the instruction with the most live registers</source>
        <translation>转到活跃寄存器最多的指令</translation>
    </message>
    <message>
        <source>No source of this project is compiled for a GPU.</source>
        <translation>此项目没有为 GPU 编译的源文件。</translation>
    </message>
    <message>
        <source>No object of this project&apos;s build has that kernel.</source>
        <translation>此项目构建的目标文件中都没有该内核。</translation>
    </message>
    <message>
        <source>The table shows what was built. Build first.</source>
        <translation>表中显示的是已构建的内容。请先构建。</translation>
    </message>
    <message>
        <source>%1, spills</source>
        <translation>%1，有溢出</translation>
    </message>
    <message>
        <source>This source has no kernel.</source>
        <translation>此源文件没有内核。</translation>
    </message>
    <message>
        <source>As linked in %1</source>
        <translation>如 %1 中链接的那样</translation>
    </message>
    <message>
        <source>This is the code from before the error.</source>
        <translation>这是出错之前的代码。</translation>
    </message>
</context>
<context>
    <name>fatline::gui::Workspace</name>
    <message>
        <source>Asking CMake…</source>
        <translation>正在询问 CMake…</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A project, a CMake build folder, a compile_commands.json, a build record, a source or a binary, here or at ssh://HOST/PATH.</source>
        <translation>项目、CMake 构建文件夹、compile_commands.json、构建记录、源文件或二进制文件，位于本机或 ssh://HOST/PATH。</translation>
    </message>
</context>
</TS>
