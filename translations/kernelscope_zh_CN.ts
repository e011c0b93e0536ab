<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ks::ArtifactPage</name>
    <message>
        <source>Show Binary</source>
        <translation>显示二进制</translation>
    </message>
    <message>
        <source>Extract All…</source>
        <translation>全部提取…</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Diff Against…</source>
        <translation>比较差异…</translation>
    </message>
    <message>
        <source>Diff Against</source>
        <translation>选择比较对象</translation>
    </message>
    <message>
        <source>Replay its operators through a cache, and explain the misses</source>
        <translation>将其算子在缓存中回放，并分析未命中原因</translation>
    </message>
    <message>
        <source>Extract Into</source>
        <translation>提取到</translation>
    </message>
    <message>
        <source>Edit Libraries</source>
        <translation>编辑库</translation>
    </message>
</context>
<context>
    <name>ks::AssemblyControls</name>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Another Target…</source>
        <translation>其他目标…</translation>
    </message>
</context>
<context>
    <name>ks::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ks::BufferView</name>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>显示为</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Shape</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>The shape, outermost first. A last size up to 4, of three or more, is channels.</source>
        <translation>shape，最外层在前。有三维或更多时，不大于 4 的最后一维视为通道。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Error map</source>
        <translation>误差图</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>全部通道</translation>
    </message>
</context>
<context>
    <name>ks::CacheControls</name>
    <message>
        <source>Simulate</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Source&apos;s rules</source>
        <translation>数据源的规则</translation>
    </message>
    <message>
        <source>GE&apos;s rules</source>
        <translation>GE 规则</translation>
    </message>
    <message>
        <source>Exact rules</source>
        <translation>精确匹配规则</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Source&apos;s capacity</source>
        <translation>数据源的容量</translation>
    </message>
    <message>
        <source>LRU of capacity</source>
        <translation>LRU，容量</translation>
    </message>
    <message>
        <source>GE&apos;s LRU, interval</source>
        <translation>GE 的 LRU，间隔</translation>
    </message>
    <message>
        <source>GE&apos;s LRU-K, depth</source>
        <translation>GE 的 LRU-K，深度</translation>
    </message>
    <message>
        <source>Eviction</source>
        <translation>淘汰策略</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>A miss adds nothing, as with precompiled operators</source>
        <translation>未命中时不新增条目，与预编译算子的情形相同</translation>
    </message>
    <message>
        <source>Ignore the outcomes that the log recorded</source>
        <translation>忽略日志记录的命中结果</translation>
    </message>
    <message>
        <source>AscendCL&apos;s rules</source>
        <translation>AscendCL 规则</translation>
    </message>
    <message>
        <source>Precompiled only</source>
        <translation>仅用预编译</translation>
    </message>
    <message>
        <source>The rules by which an entry serves a request</source>
        <translation>判断条目能否满足请求的规则</translation>
    </message>
    <message>
        <source>How many entries the cache holds, and which it drops when it is full</source>
        <translation>缓存能容纳多少条目，以及存满时淘汰哪些</translation>
    </message>
    <message>
        <source>Takes no more at</source>
        <translation>满后不再加入，容量</translation>
    </message>
    <message>
        <source>Drops 30 at</source>
        <translation>满后淘汰 30 个，容量</translation>
    </message>
</context>
<context>
    <name>ks::CachePage</name>
    <message>
        <source>Sources</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Append a Trace…</source>
        <translation>追加调用记录…</translation>
    </message>
    <message>
        <source>Start with Entries from a File…</source>
        <translation>从文件预置条目…</translation>
    </message>
    <message>
        <source>Start with Entries from a Folder…</source>
        <translation>从文件夹预置条目…</translation>
    </message>
    <message>
        <source>Compare with an Earlier Run…</source>
        <translation>与之前的运行比较…</translation>
    </message>
    <message>
        <source>Compare with an Earlier Run&apos;s Folder…</source>
        <translation>与之前运行的文件夹比较…</translation>
    </message>
    <message>
        <source>Only the First Trace</source>
        <translation>仅保留第一份调用记录</translation>
    </message>
    <message>
        <source>Report as HTML…</source>
        <translation>HTML 报告…</translation>
    </message>
    <message>
        <source>Suggested Entries as JSON Lines…</source>
        <translation>建议条目（JSON Lines）…</translation>
    </message>
    <message>
        <source>Suggested Entries for atc --singleop…</source>
        <translation>建议条目（用于 atc --singleop）…</translation>
    </message>
    <message>
        <source>Keep Home-Folder Paths</source>
        <translation>保留主目录路径</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Export Suggested Entries</source>
        <translation>导出建议条目</translation>
    </message>
    <message>
        <source>What If…</source>
        <translation>假设…</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>All Lines of the Log</source>
        <translation>日志的全部行</translation>
    </message>
    <message>
        <source>Hotspots</source>
        <translation>热点</translation>
    </message>
    <message>
        <source>Show where the time of this log&apos;s executions went</source>
        <translation>显示此日志中各次执行的时间花在了哪里</translation>
    </message>
    <message>
        <source>Explain Those</source>
        <translation>分析那一部分</translation>
    </message>
</context>
<context>
    <name>ks::CaptureDialog</name>
    <message>
        <source>Turn down its cached binaries, so that it builds from source</source>
        <translation>拒绝其缓存的二进制，使其从源码构建</translation>
    </message>
    <message>
        <source>Capture a Program</source>
        <translation>捕获程序</translation>
    </message>
    <message>
        <source>Quoted as for a shell, though nothing is expanded</source>
        <translation>引号规则同 shell，但不做任何展开</translation>
    </message>
    <message>
        <source>A new folder in Kernelscope&apos;s data folder</source>
        <translation>Kernelscope 数据目录中的新文件夹</translation>
    </message>
    <message>
        <source>The first of each kind; or NAME, or NAME:INDEX</source>
        <translation>每类的第一次；或 NAME，或 NAME:INDEX</translation>
    </message>
    <message>
        <source>none: only builds and times</source>
        <translation>不保存：仅记录构建和耗时</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Start in</source>
        <translation>工作目录</translation>
    </message>
    <message>
        <source>Record into</source>
        <translation>记录到</translation>
    </message>
    <message>
        <source>Launches to save</source>
        <translation>要保存的启动</translation>
    </message>
    <message>
        <source>Memory to save</source>
        <translation>内存保存上限</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>捕获</translation>
    </message>
    <message>
        <source>As the program has it; or gemm=global_x/4,global_y; other=…</source>
        <translation>沿用程序的设置；或 gemm=global_x/4,global_y; other=…</translation>
    </message>
    <message>
        <source>As the program has it; or gemm=8,8; other=…</source>
        <translation>沿用程序的设置；或 gemm=8,8; other=…</translation>
    </message>
    <message>
        <source>New global sizes</source>
        <translation>新的全局大小</translation>
    </message>
    <message>
        <source>New local sizes</source>
        <translation>新的局部大小</translation>
    </message>
    <message>
        <source>Any program, by name or path</source>
        <translation>任意程序，可填名称或路径</translation>
    </message>
    <message>
        <source>Also record the log of</source>
        <translation>同时记录以下日志</translation>
    </message>
</context>
<context>
    <name>ks::CapturePage</name>
    <message>
        <source>Stop the Program</source>
        <translation>停止程序</translation>
    </message>
    <message>
        <source>Open the Hottest Kernel</source>
        <translation>打开最耗时的内核</translation>
    </message>
    <message>
        <source>Explain the Builds</source>
        <translation>分析构建</translation>
    </message>
    <message>
        <source>Capture Again…</source>
        <translation>再次捕获…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>程序输出</translation>
    </message>
    <message>
        <source>Chrome Trace, for Perfetto…</source>
        <translation>Chrome Trace（用于 Perfetto）…</translation>
    </message>
    <message>
        <source>Chrome Trace</source>
        <translation>Chrome Trace</translation>
    </message>
    <message>
        <source>HTML Report…</source>
        <translation>HTML 报告…</translation>
    </message>
    <message>
        <source>Whole Run</source>
        <translation>整个运行</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Show what has changed since an earlier capture</source>
        <translation>显示与较早一次捕获相比的变化</translation>
    </message>
    <message>
        <source>An Earlier Capture</source>
        <translation>较早的捕获</translation>
    </message>
    <message>
        <source>Run the program once more, with your edits if you wish, and compare the two</source>
        <translation>再运行一次程序（可带上编辑稿），并比较两次结果</translation>
    </message>
    <message>
        <source>Explain the Misses</source>
        <translation>分析未命中</translation>
    </message>
    <message>
        <source>Hotspots</source>
        <translation>热点</translation>
    </message>
</context>
<context>
    <name>ks::CodeEditor</name>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
</context>
<context>
    <name>ks::ComparePage</name>
    <message>
        <source>Apply Smallest Change</source>
        <translation>应用最小改动</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>交换两侧</translation>
    </message>
    <message>
        <source>GE&apos;s rules</source>
        <translation>GE 规则</translation>
    </message>
    <message>
        <source>Exact rules</source>
        <translation>精确匹配规则</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Entry, in the cache</source>
        <translation>条目：缓存中已有的</translation>
    </message>
    <message>
        <source>Request, asked for</source>
        <translation>请求：要查找的</translation>
    </message>
    <message>
        <source>Both descriptors, field by field</source>
        <translation>两个描述符的逐字段对比</translation>
    </message>
    <message>
        <source>AscendCL&apos;s rules</source>
        <translation>AscendCL 规则</translation>
    </message>
</context>
<context>
    <name>ks::DescriptorBox</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose among the descriptors of everything that is open</source>
        <translation>从所有已打开内容的描述符中选择</translation>
    </message>
    <message>
        <source>From File…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>Take a descriptor from a pack, a model or a descriptor file</source>
        <translation>从内核包、模型或描述符文件中获取描述符</translation>
    </message>
    <message>
        <source>Take a Descriptor From</source>
        <translation>选择描述符的来源</translation>
    </message>
    <message>
        <source>To Launch</source>
        <translation>用于启动</translation>
    </message>
    <message>
        <source>Give a launch these tensors</source>
        <translation>将这些张量填入启动配置</translation>
    </message>
</context>
<context>
    <name>ks::DevicePicker</name>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Add Remote Machine…</source>
        <translation>添加远程主机…</translation>
    </message>
    <message>
        <source>Device Limits…</source>
        <translation>设备限制…</translation>
    </message>
    <message>
        <source>Doctor…</source>
        <translation>设备诊断…</translation>
    </message>
    <message>
        <source>The editor builds for this GPU, which need not be present. Launches stay on the device that was chosen last.</source>
        <translation>编辑器为此 GPU 构建，无需实际拥有该 GPU。启动仍在最后选择的设备上进行。</translation>
    </message>
    <message>
        <source>Build for Another Target…</source>
        <translation>为其他目标构建…</translation>
    </message>
</context>
<context>
    <name>ks::DiffDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Previous Change</source>
        <translation>上一处变更(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Change</source>
        <translation>下一处变更(&amp;N)</translation>
    </message>
    <message>
        <source>They are the same.</source>
        <translation>两者相同。</translation>
    </message>
    <message>
        <source>Changes: %1</source>
        <translation>变更：%1 处</translation>
    </message>
</context>
<context>
    <name>ks::DoctorPage</name>
    <message>
        <source>Examine</source>
        <translation>开始检查</translation>
    </message>
    <message>
        <source>Also try a crash and a hang, which can reset a GPU</source>
        <translation>同时测试崩溃和挂起（可能导致 GPU 复位）</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>A reset disturbs the GPU&apos;s display and its other users</source>
        <translation>复位会影响该 GPU 的显示和其他用户</translation>
    </message>
    <message>
        <source>To attach to a bug report. It names no user and no host.</source>
        <translation>用于附在问题报告中，其中不含用户名和主机名。</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>设备诊断</translation>
    </message>
</context>
<context>
    <name>ks::DocumentTabs</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>This store has changes that are not written anywhere.</source>
        <translation>此归档有尚未写入的更改。</translation>
    </message>
    <message>
        <source>Choose a Kernel or a Launch</source>
        <translation>选择内核或启动配置</translation>
    </message>
</context>
<context>
    <name>ks::Explorer</name>
    <message>
        <source>Explorer</source>
        <translation>资源管理器</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>产物</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>调用记录</translation>
    </message>
    <message>
        <source>Comparisons</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>覆盖项</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>启动配置</translation>
    </message>
    <message>
        <source>Discard the Edit</source>
        <translation>丢弃编辑稿</translation>
    </message>
    <message>
        <source>Nothing is open. Drop a file or folder on the window.</source>
        <translation>尚未打开任何内容。请将文件或文件夹拖到窗口中。</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
</context>
<context>
    <name>ks::FactsView</name>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>ks::FaultsPage</name>
    <message>
        <source>All Lines</source>
        <translation>全部行</translation>
    </message>
    <message>
        <source>Paste the error as the terminal showed it, from EZ9999 or E39999 on</source>
        <translation>粘贴终端显示的错误，从 EZ9999 或 E39999 开始</translation>
    </message>
    <message>
        <source>Error text</source>
        <translation>错误文本</translation>
    </message>
    <message>
        <source>Find in Packs…</source>
        <translation>在内核包中查找…</translation>
    </message>
    <message>
        <source>Name a folder that holds the kernel&apos;s pack, to find the function and the offset in it</source>
        <translation>指定含有该内核的内核包的文件夹，以找出函数及其中的偏移</translation>
    </message>
    <message>
        <source>Find in Packs</source>
        <translation>在内核包中查找</translation>
    </message>
    <message>
        <source>Device fault</source>
        <translation>设备故障</translation>
    </message>
</context>
<context>
    <name>ks::FigureGallery</name>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>ks::FigureView</name>
    <message>
        <source>Reset Zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Export as Image…</source>
        <translation>导出为图片…</translation>
    </message>
    <message>
        <source>Export as PNG or PDF</source>
        <translation>导出为 PNG 或 PDF</translation>
    </message>
</context>
<context>
    <name>ks::FilterBox</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
</context>
<context>
    <name>ks::FindBar</name>
    <message>
        <source>Find: Enter for the next, Escape to close</source>
        <translation>查找：按 Enter 查找下一个，按 Esc 关闭</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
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
        <translation>已替换 %1 处</translation>
    </message>
</context>
<context>
    <name>ks::FixActions</name>
    <message>
        <source>Copy Fix</source>
        <translation>复制对策</translation>
    </message>
    <message>
        <source>Verify This Fix</source>
        <translation>验证此对策</translation>
    </message>
    <message>
        <source>Copy its lines of code, or else its variable</source>
        <translation>复制其代码行；若没有，则复制其环境变量</translation>
    </message>
    <message>
        <source>Run the captured program again with the fix&apos;s variable, and count its misses</source>
        <translation>带上此对策的环境变量重新运行已捕获的程序，并统计未命中次数</translation>
    </message>
    <message>
        <source>Copy the Variable Instead</source>
        <translation>改为复制环境变量</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>ks::FolderPage</name>
    <message>
        <source>Diff Against…</source>
        <translation>比较差异…</translation>
    </message>
    <message>
        <source>Diff Against</source>
        <translation>选择比较对象</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Replay its profile, logs or entries through a cache, and explain the misses</source>
        <translation>将其性能数据、日志或条目在缓存中回放，并分析未命中原因</translation>
    </message>
    <message>
        <source>Select Binary</source>
        <translation>选择二进制</translation>
    </message>
    <message>
        <source>Explain the Misses</source>
        <translation>分析未命中</translation>
    </message>
    <message>
        <source>List the Kernels</source>
        <translation>列出内核</translation>
    </message>
    <message>
        <source>Any loader</source>
        <translation>任意加载器</translation>
    </message>
    <message>
        <source>For GE</source>
        <translation>用于 GE</translation>
    </message>
    <message>
        <source>For MindSpore</source>
        <translation>用于 MindSpore</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>加载器</translation>
    </message>
    <message>
        <source>List each pack that this framework would refuse as a problem</source>
        <translation>将此框架会拒绝加载的每个内核包列为问题</translation>
    </message>
    <message>
        <source>Find the binary that serves a call</source>
        <translation>查找能满足某次调用的二进制</translation>
    </message>
    <message>
        <source>Open the Profile</source>
        <translation>打开性能数据</translation>
    </message>
    <message>
        <source>Explain the Variants</source>
        <translation>分析变体</translation>
    </message>
    <message>
        <source>Say why each kernel was compiled so often, and what ends that</source>
        <translation>说明每个内核为何编译了这么多次，以及如何消除</translation>
    </message>
</context>
<context>
    <name>ks::GraphCanvas</name>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
</context>
<context>
    <name>ks::GraphView</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>As a table&apos;s filter. Enter goes to the next one found.</source>
        <translation>写法与表格的筛选相同。按 Enter 跳到下一处。</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适合窗口</translation>
    </message>
    <message>
        <source>Show All of It</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Export as Image…</source>
        <translation>导出为图片…</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>正在排布计算图…</translation>
    </message>
</context>
<context>
    <name>ks::HexPanel</name>
    <message>
        <source>Go to byte, as 4096 or 0x1000</source>
        <translation>转到字节，如 4096 或 0x1000</translation>
    </message>
</context>
<context>
    <name>ks::HexView</name>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
</context>
<context>
    <name>ks::HotspotsPage</name>
    <message>
        <source>Whole Run</source>
        <translation>整次运行</translation>
    </message>
    <message>
        <source>Replay Shapes</source>
        <translation>回放 shape</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>Replay the kernels&apos; shapes through a cache, to try a capacity, padding or prebuilt entries</source>
        <translation>在缓存中回放各内核的 shape，以试验容量、填充或预编译条目</translation>
    </message>
    <message>
        <source>Compare with an Earlier Run&apos;s Folder…</source>
        <translation>与较早一次运行的文件夹比较…</translation>
    </message>
    <message>
        <source>Compare with an Earlier Run…</source>
        <translation>与较早的一次运行比较…</translation>
    </message>
    <message>
        <source>This Run Alone</source>
        <translation>只看本次运行</translation>
    </message>
    <message>
        <source>All ranks</source>
        <translation>全部 rank</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rank %1</translation>
    </message>
    <message>
        <source>Explain the Misses</source>
        <translation>分析未命中</translation>
    </message>
</context>
<context>
    <name>ks::KernelEditor</name>
    <message>
        <source>Does not build</source>
        <translation>构建失败</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在构建…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>没有设备</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>构建成功</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未能检查</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>等待中…</translation>
    </message>
    <message>
        <source>A build would disturb a timing on this device</source>
        <translation>构建会干扰此设备上正在进行的计时</translation>
    </message>
    <message>
        <source>Builds when run</source>
        <translation>运行时构建</translation>
    </message>
    <message>
        <source>No compiler</source>
        <translation>没有编译器</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>转到定义</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>没有错误</translation>
    </message>
</context>
<context>
    <name>ks::KernelPage</name>
    <message>
        <source>Save Buffers Into</source>
        <translation>将缓冲区保存到</translation>
    </message>
    <message>
        <source>Save the Built Binary</source>
        <translation>保存构建出的二进制</translation>
    </message>
    <message>
        <source>Take the File&apos;s Text</source>
        <translation>采用文件内容</translation>
    </message>
    <message>
        <source>Check It</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Check Only Those</source>
        <translation>仅检查首尾</translation>
    </message>
    <message>
        <source>Save Profile</source>
        <translation>保存性能数据</translation>
    </message>
    <message>
        <source>Accept This Tolerance</source>
        <translation>接受此容差</translation>
    </message>
    <message>
        <source>Make This Launch the Original</source>
        <translation>将此启动配置设为原版</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Make this comparison&apos;s source the override again</source>
        <translation>将此次对比的源码恢复为覆盖项</translation>
    </message>
    <message>
        <source>Launch form</source>
        <translation>启动配置表单</translation>
    </message>
    <message>
        <source>Open the Doctor</source>
        <translation>打开设备诊断</translation>
    </message>
    <message>
        <source>Try Guesses on This Device</source>
        <translation>在此设备上试跑</translation>
    </message>
    <message>
        <source>Keep the Launch and Its Output</source>
        <translation>保留启动配置及其输出</translation>
    </message>
</context>
<context>
    <name>ks::KeyFigures</name>
    <message>
        <source>Key figures</source>
        <translation>关键数字</translation>
    </message>
</context>
<context>
    <name>ks::LaunchBar</name>
    <message>
        <source>Auto stops when the median is known to 2%, or after 10 seconds</source>
        <translation>自动：中位数精度达到 2% 或满 10 秒时停止</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>冷缓存</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Save Profile…</source>
        <translation>保存性能数据…</translation>
    </message>
    <message>
        <source>Profile with the device&apos;s caches emptied before each launch</source>
        <translation>性能分析时，每次启动前清空设备缓存</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Type the build options, or take them from a oneDNN log</source>
        <translation>输入构建选项，或从 oneDNN 日志中获取</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The Plan</source>
        <translation>执行计划</translation>
    </message>
    <message>
        <source>The Preprocessed Text</source>
        <translation>预处理文本</translation>
    </message>
    <message>
        <source>The Built Binary</source>
        <translation>构建出的二进制</translation>
    </message>
    <message>
        <source>The History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>The Device&apos;s Peaks</source>
        <translation>设备峰值</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Run and Save Buffers as .npy…</source>
        <translation>运行并将缓冲区保存为 .npy…</translation>
    </message>
    <message>
        <source>Save the Built Binary…</source>
        <translation>保存构建出的二进制…</translation>
    </message>
    <message>
        <source>Draft Launch</source>
        <translation>生成启动配置</translation>
    </message>
    <message>
        <source>Draft Launch of %1</source>
        <translation>为 %1 生成启动配置</translation>
    </message>
    <message>
        <source>Write the launch anew, by reading the kernel and trying guesses</source>
        <translation>通过阅读内核并试跑，重新起草启动配置</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>扫描…</translation>
    </message>
    <message>
        <source>Time the kernel at several sizes, beside the original if it is edited</source>
        <translation>在多个规模下为内核计时；若已编辑，则与原版并列</translation>
    </message>
</context>
<context>
    <name>ks::LaunchFormView</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Size or value</source>
        <translation>大小或值</translation>
    </message>
    <message>
        <source>Starts as</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期值</translation>
    </message>
    <message>
        <source>Launch form</source>
        <translation>启动配置表单</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>A Python File with the Reference</source>
        <translation>包含参考实现的 Python 文件</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考实现</translation>
    </message>
    <message>
        <source>Function:</source>
        <translation>函数：</translation>
    </message>
    <message>
        <source>A NumPy File</source>
        <translation>NumPy 文件</translation>
    </message>
</context>
<context>
    <name>ks::LibraryPage</name>
    <message>
        <source>Search the sources</source>
        <translation>搜索源码</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>覆盖项</translation>
    </message>
    <message>
        <source>Export as oneDNN&apos;s Variable…</source>
        <translation>导出为 oneDNN 环境变量…</translation>
    </message>
    <message>
        <source>Export as a Patch…</source>
        <translation>导出为补丁…</translation>
    </message>
    <message>
        <source>Import oneDNN&apos;s Variable…</source>
        <translation>导入 oneDNN 环境变量…</translation>
    </message>
    <message>
        <source>Check oneDNN&apos;s Variable…</source>
        <translation>检查 oneDNN 环境变量…</translation>
    </message>
    <message>
        <source>The value of runtime_kernel_overrides, or the line that sets it:</source>
        <translation>runtime_kernel_overrides 的值，或设置它的那行命令：</translation>
    </message>
    <message>
        <source>Check oneDNN&apos;s Variable</source>
        <translation>检查 oneDNN 环境变量</translation>
    </message>
    <message>
        <source>Import oneDNN&apos;s Variable</source>
        <translation>导入 oneDNN 环境变量</translation>
    </message>
    <message>
        <source>A Folder for the Files That oneDNN Reads</source>
        <translation>选择文件夹以存放供 oneDNN 读取的文件</translation>
    </message>
    <message>
        <source>Export as a Patch</source>
        <translation>导出为补丁</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Copy its file into the workspace, and edit it there</source>
        <translation>将其文件复制到工作区并在其中编辑</translation>
    </message>
</context>
<context>
    <name>ks::LogExcerpt</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
</context>
<context>
    <name>ks::LogPage</name>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Explain the Misses</source>
        <translation>解释未命中</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>全部级别</translation>
    </message>
    <message>
        <source>All modules</source>
        <translation>全部模块</translation>
    </message>
    <message>
        <source>All processes</source>
        <translation>全部进程</translation>
    </message>
</context>
<context>
    <name>ks::LogWindow</name>
    <message>
        <source>&amp;Log</source>
        <translation>日志(&amp;L)</translation>
    </message>
    <message>
        <source>Kernelscope Log</source>
        <translation>Kernelscope 日志</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>全部复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>It names your folders and hosts, so read it before you share it.</source>
        <translation>日志中含有你的文件夹和主机名称，分享前请先阅读。</translation>
    </message>
    <message>
        <source>Save the Log</source>
        <translation>保存日志</translation>
    </message>
</context>
<context>
    <name>ks::MainWindow</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>资源管理器</translation>
    </message>
    <message>
        <source>Open As…</source>
        <translation>打开为…</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Your unsaved work cannot be kept for next time.</source>
        <translation>未保存的工作无法保留到下次使用。</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open Files…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open &amp;Kernel Library…</source>
        <translation>打开内核源码库(&amp;K)…</translation>
    </message>
    <message>
        <source>Open a Source Tree</source>
        <translation>打开源码树</translation>
    </message>
    <message>
        <source>Open &amp;As…</source>
        <translation>打开为(&amp;A)…</translation>
    </message>
    <message>
        <source>Open As</source>
        <translation>打开为</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>&amp;Compare Descriptors</source>
        <translation>比较描述符(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>&amp;Diff Two Files…</source>
        <translation>比较两个文件(&amp;D)…</translation>
    </message>
    <message>
        <source>Diff Two Fo&amp;lders…</source>
        <translation>比较两个文件夹(&amp;L)…</translation>
    </message>
    <message>
        <source>New So-Store</source>
        <translation>新建 SO 归档</translation>
    </message>
    <message>
        <source>New Kernel Store</source>
        <translation>新建内核归档</translation>
    </message>
    <message>
        <source>&amp;New Workspace</source>
        <translation>新建工作区(&amp;N)</translation>
    </message>
    <message>
        <source>Save &amp;Workspace As…</source>
        <translation>工作区另存为(&amp;W)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>R&amp;eload</source>
        <translation>重新加载(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Close &amp;Tab</source>
        <translation>关闭标签页(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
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
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find or Filter</source>
        <translation>查找或筛选(&amp;F)</translation>
    </message>
    <message>
        <source>Copy Command &amp;Line</source>
        <translation>复制命令行(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>R&amp;eplace</source>
        <translation>替换(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>转到行(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>切换注释(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>Complete the &amp;Name</source>
        <translation>补全名称(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <translation>Ctrl+Space</translation>
    </message>
    <message>
        <source>&amp;Show Changes</source>
        <translation>显示变更(&amp;S)</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>系统主题(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Kernel</source>
        <translation>内核(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>性能分析(&amp;P)</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>&amp;Tune</source>
        <translation>调优(&amp;T)</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>A/&amp;B</source>
        <translation>A/&amp;B</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Check the &amp;First and Last Work-Group</source>
        <translation>检查首尾工作组(&amp;F)</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>Choose &amp;Device</source>
        <translation>选择设备(&amp;D)</translation>
    </message>
    <message>
        <source>Show Device &amp;Limits</source>
        <translation>显示设备规格(&amp;L)</translation>
    </message>
    <message>
        <source>Look for Devices &amp;Again</source>
        <translation>重新查找设备(&amp;A)</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Samples</source>
        <translation>示例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Kernelscope</source>
        <translation>关于 Kernelscope(&amp;A)</translation>
    </message>
    <message>
        <source>About Kernelscope</source>
        <translation>关于 Kernelscope</translation>
    </message>
    <message>
        <source>Open Files</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Read the file as:</source>
        <translation>将文件读取为：</translation>
    </message>
    <message>
        <source>Diff: Choose the First</source>
        <translation>比较差异：选择第一个</translation>
    </message>
    <message>
        <source>Diff: Choose the Second</source>
        <translation>比较差异：选择第二个</translation>
    </message>
    <message>
        <source>Save and Copy</source>
        <translation>保存并复制</translation>
    </message>
    <message>
        <source>Copied:</source>
        <translation>已复制：</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Add Re&amp;mote Machine…</source>
        <translation>添加远程主机(&amp;M)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve Remote Machine</source>
        <translation>移除远程主机(&amp;V)</translation>
    </message>
    <message>
        <source>Capture a &amp;Program…</source>
        <translation>捕获程序(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Merge Tuning Results…</source>
        <translation>合并调优结果(&amp;M)…</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>捕获</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>The &amp;System&apos;s</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Change It Now</source>
        <translation>立即切换</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Choose the Results of Each Shard</source>
        <translation>选择各分片的结果</translation>
    </message>
    <message>
        <source>Save the Merged Results</source>
        <translation>保存合并后的结果</translation>
    </message>
    <message>
        <source>Ne&amp;xt Pane</source>
        <translation>下一个窗格(&amp;X)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Sa&amp;ve Workspace</source>
        <translation>保存工作区(&amp;V)</translation>
    </message>
    <message>
        <source>E&amp;xport as HTML…</source>
        <translation>导出为 HTML(&amp;X)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Split, or &amp;Move to the Other Side</source>
        <translation>分屏，或移到另一侧(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+\</source>
        <translation>Ctrl+\</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>To &amp;Anything…</source>
        <translation>转到任意位置(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>open tab</source>
        <translation>已打开</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>&amp;Explain a Device Fault</source>
        <translation>解释设备故障(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit Remote Machine</source>
        <translation>编辑远程机器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Doctor</source>
        <translation>设备诊断(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Metrics</source>
        <translation>指标(&amp;M)</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>&amp;Assembly</source>
        <translation>汇编(&amp;A)</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>Metrics of &amp;Every Work-Group</source>
        <translation>所有工作组的指标(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+F10</source>
        <translation>Ctrl+F10</translation>
    </message>
    <message>
        <source>Choose clangd</source>
        <translation>选择 clangd</translation>
    </message>
    <message>
        <source>A name or a path. Leave it empty to look for one, or write none to do without.</source>
        <translation>名称或路径。留空则自动查找，填 none 则不使用。</translation>
    </message>
    <message>
        <source>Go to the &amp;Definition or Header</source>
        <translation>转到定义或头文件(&amp;D)</translation>
    </message>
    <message>
        <source>Descr&amp;ibe the Name</source>
        <translation>说明此名称(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>大纲(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Choose clangd…</source>
        <translation>选择 clangd…</translation>
    </message>
    <message>
        <source>&amp;Sweep over Sizes…</source>
        <translation>扫描不同规模(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+F6</source>
        <translation>Ctrl+F6</translation>
    </message>
    <message>
        <source>&amp;Keep This Output as Expected</source>
        <translation>将此输出保留为期望值(&amp;K)</translation>
    </message>
    <message>
        <source>Copy the Worker There</source>
        <translation>把工作进程复制过去</translation>
    </message>
    <message>
        <source>Copy &amp;Worker To</source>
        <translation>把工作进程复制到(&amp;W)</translation>
    </message>
    <message>
        <source>Open Rem&amp;ote…</source>
        <translation>打开远程文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+O</source>
        <translation>Ctrl+Alt+O</translation>
    </message>
</context>
<context>
    <name>ks::ManualWindow</name>
    <message>
        <source>Kernelscope Manual</source>
        <translation>Kernelscope 手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页查找</translation>
    </message>
</context>
<context>
    <name>ks::OpenRemoteDialog</name>
    <message>
        <source>Enter lists a folder. It takes your own ssh, and a login without a prompt.</source>
        <translation>按 Enter 列出文件夹。使用你自己的 ssh，登录时不能有提示。</translation>
    </message>
    <message>
        <source>Open Remote</source>
        <translation>打开远程文件</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>文件和文件夹</translation>
    </message>
    <message>
        <source>&amp;Host:path</source>
        <translation>主机:路径(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>列出(&amp;L)</translation>
    </message>
    <message>
        <source>Open takes the chosen name, or else this whole folder.</source>
        <translation>“打开”会打开选中的名称；未选中时打开整个文件夹。</translation>
    </message>
    <message>
        <source>This &amp;Machine…</source>
        <translation>本机(&amp;M)…</translation>
    </message>
</context>
<context>
    <name>ks::OpeningPage</name>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
</context>
<context>
    <name>ks::OptionsDialog</name>
    <message>
        <source>Build Options</source>
        <translation>构建选项</translation>
    </message>
    <message>
        <source>Logged build</source>
        <translation>日志中的构建</translation>
    </message>
    <message>
        <source>From a oneDNN Log…</source>
        <translation>从 oneDNN 日志…</translation>
    </message>
    <message>
        <source>Choose a oneDNN Verbose Log</source>
        <translation>选择 oneDNN Verbose 日志</translation>
    </message>
</context>
<context>
    <name>ks::OutlineView</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
</context>
<context>
    <name>ks::OverrideBar</name>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>The original has changed.</source>
        <translation>原版已有改动。</translation>
    </message>
    <message>
        <source>What Changed</source>
        <translation>查看改动</translation>
    </message>
    <message>
        <source>The original as it was overridden, beside the file now</source>
        <translation>并排显示创建覆盖项时的原版与当前文件</translation>
    </message>
    <message>
        <source>The original when it was overridden</source>
        <translation>创建覆盖项时的原版</translation>
    </message>
    <message>
        <source>The original now</source>
        <translation>当前的原版</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Keep the override as it is, and stop warning</source>
        <translation>保持覆盖项不变，并不再警告</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Show it beside the file on disk</source>
        <translation>与磁盘上的文件并排显示</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Go back to the file on disk. Undo brings the edit back.</source>
        <translation>还原为磁盘上的文件。撤销即可找回编辑稿。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>The file on disk</source>
        <translation>磁盘上的文件</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>你的文本</translation>
    </message>
    <message>
        <source>Edited; the file is unchanged.</source>
        <translation>已编辑；文件未改动。</translation>
    </message>
    <message>
        <source>Kept in the workspace; not a file.</source>
        <translation>保存在工作区中，并非文件。</translation>
    </message>
    <message>
        <source>Keep as a Variant…</source>
        <translation>保存为变体…</translation>
    </message>
    <message>
        <source>Keep as a Variant</source>
        <translation>保存为变体</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Delete This Variant</source>
        <translation>删除此变体</translation>
    </message>
    <message>
        <source>Keep this text and its launch under a name, or go back to one</source>
        <translation>为此文本及其启动配置命名保存，或恢复到某个变体</translation>
    </message>
    <message>
        <source>While it is on, launches use this text in place of the file&apos;s.</source>
        <translation>开启时，启动使用这段文本，而非文件中的内容。</translation>
    </message>
</context>
<context>
    <name>ks::Page</name>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Export as HTML</source>
        <translation>导出为 HTML</translation>
    </message>
</context>
<context>
    <name>ks::Palette</name>
    <message>
        <source>A command, a file, or a kernel, operator or pack by its name or shape</source>
        <translation>命令、文件，或按名称、shape 查找内核、算子、内核包</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Nothing that is open has that name or shape.</source>
        <translation>已打开的内容中没有这个名称或 shape。</translation>
    </message>
</context>
<context>
    <name>ks::PartsModel</name>
    <message>
        <source>Double-click to edit</source>
        <translation>双击编辑</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>ks::PayloadPage</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>ks::PlotView</name>
    <message>
        <source>Logarithmic Across</source>
        <translation>横轴取对数</translation>
    </message>
    <message>
        <source>Logarithmic Up</source>
        <translation>纵轴取对数</translation>
    </message>
</context>
<context>
    <name>ks::ProfilePage</name>
    <message>
        <source>Open Its Launch</source>
        <translation>打开其启动配置</translation>
    </message>
</context>
<context>
    <name>ks::RemoteDialog</name>
    <message>
        <source>Add Remote Machine</source>
        <translation>添加远程机器</translation>
    </message>
    <message>
        <source>Edit Remote Machine</source>
        <translation>编辑远程机器</translation>
    </message>
    <message>
        <source>What you would type there before a program, if anything</source>
        <translation>在该机器上运行程序前需要输入的内容（如有）</translation>
    </message>
    <message>
        <source>NAME=VALUE, one a line</source>
        <translation>NAME=VALUE，每行一个</translation>
    </message>
    <message>
        <source>&amp;Host, as for ssh</source>
        <translation>主机，写法同 ssh(&amp;H)</translation>
    </message>
    <message>
        <source>Command &amp;prefix</source>
        <translation>命令前缀(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>环境变量(&amp;E)</translation>
    </message>
    <message>
        <source>It needs a login without a prompt. If it has no worker, you are offered to copy one.</source>
        <translation>登录时不能有提示。如果那里没有工作进程，会询问是否复制一份。</translation>
    </message>
</context>
<context>
    <name>ks::ReportView</name>
    <message>
        <source>Stale: the source or the launch has changed since this result.</source>
        <translation>已过时：得出此结果后，源码或启动配置已更改。</translation>
    </message>
    <message>
        <source>Fewer facts</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>In Graph</source>
        <translation>在图中查看</translation>
    </message>
    <message>
        <source>Show it among its producers and consumers</source>
        <translation>在计算图中显示它及其上下游</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Buffer view</source>
        <translation>缓冲区视图</translation>
    </message>
    <message>
        <source>In Timeline</source>
        <translation>在时间线中显示</translation>
    </message>
    <message>
        <source>Show it among the calls and kernels around it</source>
        <translation>与其前后的调用和内核一起显示</translation>
    </message>
</context>
<context>
    <name>ks::ResultView</name>
    <message>
        <source>Kernel output</source>
        <translation>内核输出</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>What Changed?</source>
        <translation>有何变化？</translation>
    </message>
    <message>
        <source>Compare the two sides&apos; sectors, bank conflicts, registers and occupancy</source>
        <translation>比较两侧的扇区、存储体冲突、寄存器和占用率</translation>
    </message>
    <message>
        <source>Keep as Expected</source>
        <translation>保留为期望值</translation>
    </message>
    <message>
        <source>Run once more, and verify every later run against that output</source>
        <translation>再运行一次，之后的每次运行都以该输出为准验证</translation>
    </message>
</context>
<context>
    <name>ks::RowActions</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open the file, or show the log&apos;s line</source>
        <translation>打开文件，或显示对应的日志行</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Show these bytes</source>
        <translation>显示这些字节</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>Show the rows that this one sums up</source>
        <translation>显示这一行所汇总的各行</translation>
    </message>
</context>
<context>
    <name>ks::RunList</name>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
</context>
<context>
    <name>ks::SelectPage</name>
    <message>
        <source>Deterministic</source>
        <translation>确定性计算</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Implementation mode</source>
        <translation>实现模式</translation>
    </message>
    <message>
        <source>Type a call, such as Abs(f16[8]) -&gt; (f16[8]), or paste an error such as &quot;Cannot find binary for op&quot;</source>
        <translation>输入一次调用，如 Abs(f16[8]) -&gt; (f16[8])，或粘贴“Cannot find binary for op”之类的错误</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>Every chip</source>
        <translation>所有芯片</translation>
    </message>
</context>
<context>
    <name>ks::SideDocks</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Select a row to see all of it here.</source>
        <translation>选择一行，即可在此查看其全部内容。</translation>
    </message>
    <message>
        <source>Show or hide the problems of this page</source>
        <translation>显示或隐藏本页的问题</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
</context>
<context>
    <name>ks::SourcePanel</name>
    <message>
        <source>Go to Line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>行号：</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
</context>
<context>
    <name>ks::StartPage</name>
    <message>
        <source>What you open is listed here.</source>
        <translation>打开过的内容会列在这里。</translation>
    </message>
    <message>
        <source>Open Files…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Compare Descriptors</source>
        <translation>比较描述符</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>A pack folder</source>
        <translation>内核包文件夹</translation>
    </message>
    <message>
        <source>Find the one damaged pack</source>
        <translation>找出唯一损坏的内核包</translation>
    </message>
    <message>
        <source>A so-store</source>
        <translation>SO 归档</translation>
    </message>
    <message>
        <source>List, extract and replace its libraries</source>
        <translation>列出、提取和替换其中的库</translation>
    </message>
    <message>
        <source>A model</source>
        <translation>离线模型</translation>
    </message>
    <message>
        <source>Browse its operators, kernels and entries</source>
        <translation>浏览其算子、内核和条目</translation>
    </message>
    <message>
        <source>A miss to explain</source>
        <translation>待分析的未命中</translation>
    </message>
    <message>
        <source>See why the entry does not serve the request</source>
        <translation>查看条目为何不满足请求</translation>
    </message>
    <message>
        <source>Learn why every new image recompiles</source>
        <translation>了解为何每张新图片都会触发重新编译</translation>
    </message>
    <message>
        <source>A kernel to speed up</source>
        <translation>待加速的内核</translation>
    </message>
    <message>
        <source>Edit it, and learn whether it is faster now</source>
        <translation>修改它，看看是否变快</translation>
    </message>
    <message>
        <source>A GEMM to tune</source>
        <translation>待调优的 GEMM</translation>
    </message>
    <message>
        <source>Find its best tile and work-group sizes</source>
        <translation>找出最佳的分块和工作组大小</translation>
    </message>
    <message>
        <source>A composite launch</source>
        <translation>复合启动</translation>
    </message>
    <message>
        <source>Padded tensors, as in Arm Compute Library</source>
        <translation>带填充的张量，按 Arm Compute Library 的方式切片</translation>
    </message>
    <message>
        <source>Capture a Program…</source>
        <translation>捕获程序…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>A trace to fix</source>
        <translation>一个待优化的跟踪</translation>
    </message>
    <message>
        <source>CANN log</source>
        <translation>CANN 日志</translation>
    </message>
    <message>
        <source>How to record</source>
        <translation>如何记录</translation>
    </message>
    <message>
        <source>Or drop a kernel_meta folder, an archive, an .om model, a log, a profile or an OpenCL kernel here.</source>
        <translation>也可以把 kernel_meta 文件夹、压缩包、离线模型、日志、性能数据或 OpenCL 内核拖到这里。</translation>
    </message>
    <message>
        <source>Device fault</source>
        <translation>设备故障</translation>
    </message>
    <message>
        <source>Then open what it has written. CANN&apos;s logs are in ~/ascend/log by default.</source>
        <translation>然后打开它写出的文件。CANN 的日志默认在 ~/ascend/log。</translation>
    </message>
    <message>
        <source>An Ascend profile</source>
        <translation>昇腾性能数据</translation>
    </message>
    <message>
        <source>See what compiled, and where the time went</source>
        <translation>查看编译了什么，时间花在哪里</translation>
    </message>
    <message>
        <source>A device fault</source>
        <translation>一次设备故障</translation>
    </message>
    <message>
        <source>Find the kernel that crashed</source>
        <translation>找出崩溃的内核</translation>
    </message>
    <message>
        <source>A slow transpose</source>
        <translation>一个很慢的转置</translation>
    </message>
    <message>
        <source>Learn why it is slow, without a GPU</source>
        <translation>无需 GPU，查明它为何慢</translation>
    </message>
    <message>
        <source>A bare kernel</source>
        <translation>只有源码的内核</translation>
    </message>
    <message>
        <source>Draft its launch, verify it and tune it</source>
        <translation>起草启动配置，然后验证并调优</translation>
    </message>
    <message>
        <source>PyTorch recompiles</source>
        <translation>PyTorch 重新编译</translation>
    </message>
    <message>
        <source>Find the line that ends them</source>
        <translation>找到能消除它们的那行代码</translation>
    </message>
    <message>
        <source>A Triton cache</source>
        <translation>Triton 缓存</translation>
    </message>
    <message>
        <source>Learn why a kernel has many variants</source>
        <translation>了解内核为何有许多变体</translation>
    </message>
    <message>
        <source>A oneDNN log</source>
        <translation>oneDNN 日志</translation>
    </message>
    <message>
        <source>See what its reorders cost</source>
        <translation>查看重排的开销</translation>
    </message>
    <message>
        <source>Open Remote…</source>
        <translation>打开远程文件…</translation>
    </message>
    <message>
        <source>What is in this file? Why did the cache miss? Where did the time go? Is my kernel faster now?</source>
        <translation>这个文件里有什么？缓存为什么未命中？时间花在了哪里？我的内核变快了吗？</translation>
    </message>
    <message>
        <source>On the Linux machine that runs the program:</source>
        <translation>在运行程序的 Linux 机器上：</translation>
    </message>
</context>
<context>
    <name>ks::StoreEditorPage</name>
    <message>
        <source>Item Properties</source>
        <translation>归档项属性</translation>
    </message>
    <message>
        <source>0 host tiling, 1 device tiling, 2 auto-fusion, 3 custom operators</source>
        <translation>0 Host 侧 Tiling，1 Device 侧 Tiling，2 自动融合，3 自定义算子</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Vendor folder:</source>
        <translation>厂商文件夹(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>类型(&amp;T)：</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Save Store As…</source>
        <translation>归档另存为…</translation>
    </message>
    <message>
        <source>Properties…</source>
        <translation>属性…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>New store</source>
        <translation>新归档</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Replace With</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Save Store As</source>
        <translation>归档另存为</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save Model As…</source>
        <translation>模型另存为…</translation>
    </message>
    <message>
        <source>Save Model As</source>
        <translation>模型另存为</translation>
    </message>
</context>
<context>
    <name>ks::SweepDialog</name>
    <message>
        <source>Sweep over Sizes</source>
        <translation>扫描不同规模</translation>
    </message>
    <message>
        <source>List each define&apos;s values, as 100, 200, 400, or as 64..4096, which doubles.</source>
        <translation>列出每个宏的取值，如 100, 200, 400；或写 64..4096，表示逐次翻倍。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
</context>
<context>
    <name>ks::TabPane</name>
    <message>
        <source>All Tabs</source>
        <translation>全部标签页</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Move to the Other Side</source>
        <translation>移到另一侧</translation>
    </message>
    <message>
        <source>Close the Others</source>
        <translation>关闭其他标签页</translation>
    </message>
</context>
<context>
    <name>ks::TablePanel</name>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export as CSV, with Home-Folder Paths…</source>
        <translation>导出为 CSV（保留主目录路径）…</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>正在筛选…</translation>
    </message>
    <message>
        <source>No row matches the filter. Escape clears it.</source>
        <translation>没有符合筛选条件的行。按 Esc 清除筛选。</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>Sort By</source>
        <translation>排序依据</translation>
    </message>
    <message>
        <source>Words in any column, or by column:
op:Conv   type!=Const   time&gt;1ms   size&lt;=4KiB</source>
        <translation>在任意列中查找，或指定列：
op:Conv   type!=Const   time&gt;1ms   size&lt;=4KiB</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Group By</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不分组</translation>
    </message>
</context>
<context>
    <name>ks::Text</name>
    <message>
        <source>What the cache holds at the start: any artifact or entry list</source>
        <translation>缓存的初始内容：任意产物或条目列表</translation>
    </message>
    <message>
        <source>A miss adds nothing, as with precompiled operators</source>
        <translation>未命中时不新增条目，与预编译算子的情形相同</translation>
    </message>
    <message>
        <source>An LRU in which a hit refreshes. Default: the source&apos;s own, else unlimited</source>
        <translation>命中即刷新的 LRU。默认：数据源自身的容量，否则不限</translation>
    </message>
    <message>
        <source>GE&apos;s policy, applied after each request: lru:INTERVAL or lru-k:K:DEPTH</source>
        <translation>GE 的老化策略，每次请求后执行：lru:INTERVAL 或 lru-k:K:DEPTH</translation>
    </message>
    <message>
        <source>What if: ignore the outcomes that the log recorded</source>
        <translation>假设分析：忽略日志记录的命中结果</translation>
    </message>
    <message>
        <source>What if: the suggested entries are compiled beforehand</source>
        <translation>假设分析：建议条目已预先编译</translation>
    </message>
    <message>
        <source>An earlier run; shows which misses are new</source>
        <translation>之前的一次运行；用于显示哪些未命中是新增的</translation>
    </message>
    <message>
        <source>--aging takes lru:INTERVAL or lru-k:K:DEPTH, in place of --capacity</source>
        <translation>--aging 应为 lru:INTERVAL 或 lru-k:K:DEPTH，且不能与 --capacity 同用</translation>
    </message>
    <message>
        <source>--pad takes a number from 1, or pow2</source>
        <translation>--pad 应为不小于 1 的数或 pow2</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>原版</translation>
    </message>
    <message>
        <source>Another launch. Default: the first with the overrides</source>
        <translation>另一个启动配置。默认：应用了覆盖项的第一个启动配置</translation>
    </message>
    <message>
        <source>Exit with 1 if the second is slower</source>
        <translation>第二个更慢时以 1 退出</translation>
    </message>
    <message>
        <source>Compare again after each save, until Ctrl-C. With no override, the sources as they are now are the original</source>
        <translation>每次保存后重新比较，直到按下 Ctrl-C。没有覆盖项时，以当前的源码为原版</translation>
    </message>
    <message>
        <source>waiting for a change to the sources</source>
        <translation>正在等待源码改动</translation>
    </message>
    <message>
        <source>there is nothing to compare with; give --override, --overrides, --workspace or a second launch</source>
        <translation>没有可比较的对象；请给出 --override、--overrides、--workspace 或第二个启动配置</translation>
    </message>
    <message>
        <source>no entry of --overrides replaces a source of this launch, whose kernel is %1</source>
        <translation>--overrides 中没有哪一项替换了此启动配置（内核为 %1）的源码</translation>
    </message>
    <message>
        <source>no override changes a source of this launch, so it was compared with itself</source>
        <translation>没有覆盖项改动此启动配置的源码，因此是与其自身比较</translation>
    </message>
    <message>
        <source>An OpenCL C source, or a launch file</source>
        <translation>OpenCL C 源码或启动文件</translation>
    </message>
    <message>
        <source>Print the text with its headers and macros expanded, and build nothing</source>
        <translation>输出展开头文件和宏之后的文本，不进行构建</translation>
    </message>
    <message>
        <source>Write what the driver built to this file: PTX, or its own format</source>
        <translation>将驱动的构建结果写入此文件：PTX 或驱动自有格式</translation>
    </message>
    <message>
        <source>A launch file. It runs on Oclgrind, whatever the device</source>
        <translation>启动文件。无论选择哪个设备，都在 Oclgrind 上运行</translation>
    </message>
    <message>
        <source>Run only the first and the last work-group</source>
        <translation>只运行首尾两个工作组</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>What the cache holds: a file, FILE#N, FILE#NAME, or text such as Add(f16[1..128,64])</source>
        <translation>缓存中已有的条目：文件、FILE#N、FILE#NAME，或 Add(f16[1..128,64]) 这样的文本</translation>
    </message>
    <message>
        <source>What is asked for, in the same forms</source>
        <translation>要查找的请求，形式同上</translation>
    </message>
    <message>
        <source>Compare the entry and the request of each line of this file</source>
        <translation>比较此文件每一行中的条目与请求</translation>
    </message>
    <message>
        <source>give ENTRY and REQUEST, or else --pairs FILE</source>
        <translation>请给出 ENTRY 和 REQUEST，或 --pairs FILE</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Another of the same kind</source>
        <translation>同类别的另一个对象</translation>
    </message>
    <message>
        <source>Any artifact or trace; - is standard input</source>
        <translation>任意产物或调用记录；- 表示标准输入</translation>
    </message>
    <message>
        <source>The outcome of each request</source>
        <translation>每次请求的结果</translation>
    </message>
    <message>
        <source>Write entries that serve every request: .jsonl, or .json for atc --singleop</source>
        <translation>写出可满足所有请求的条目：.jsonl，或用于 atc --singleop 的 .json</translation>
    </message>
    <message>
        <source>Exit with 1 if there are more</source>
        <translation>未命中数超过此值时以 1 退出</translation>
    </message>
    <message>
        <source>Exit with 1 if more are new since the baseline</source>
        <translation>相比基线新增的未命中数超过此值时以 1 退出</translation>
    </message>
    <message>
        <source>A store, a model or a pack</source>
        <translation>归档、模型或内核包</translation>
    </message>
    <message>
        <source>NAME, VENDOR/NAME or #NUMBER. Default: everything</source>
        <translation>NAME、VENDOR/NAME 或 #NUMBER。默认：全部</translation>
    </message>
    <message>
        <source>The folder to write into</source>
        <translation>要写入的文件夹</translation>
    </message>
    <message>
        <source>Read the payloads too, and check their digests</source>
        <translation>同时读取载荷并校验其摘要</translation>
    </message>
    <message>
        <source>oneDNN, Arm Compute Library, or any folder of .cl files</source>
        <translation>oneDNN、Arm Compute Library，或任何含 .cl 文件的文件夹</translation>
    </message>
    <message>
        <source>List only what holds this text, and the lines that do</source>
        <translation>只列出包含此文本的项及其所在行</translation>
    </message>
    <message>
        <source>the override of %1 does not exist</source>
        <translation>%1 的覆盖项不存在</translation>
    </message>
    <message>
        <source>the tree has no kernel %1</source>
        <translation>源码树中没有内核 %1</translation>
    </message>
    <message>
        <source>Take the tensors&apos; types and shapes from it, in any form that compare takes</source>
        <translation>从中获取张量的数据类型和 shape，可用 compare 接受的任何形式</translation>
    </message>
    <message>
        <source>oneDNN&apos;s NAME,PATH:NAME,PATH. Default: the variable runtime_kernel_overrides</source>
        <translation>oneDNN 的 NAME,PATH:NAME,PATH。默认：环境变量 runtime_kernel_overrides</translation>
    </message>
    <message>
        <source>The oneDNN tree</source>
        <translation>oneDNN 源码树</translation>
    </message>
    <message>
        <source>Check a workspace&apos;s overrides instead</source>
        <translation>改为检查工作区中的覆盖项</translation>
    </message>
    <message>
        <source>oneDNN would fail on these overrides, or ignore them</source>
        <translation>oneDNN 会因这些覆盖项出错，或忽略它们</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>没有错误</translation>
    </message>
    <message>
        <source>Default: workspace.kernelscope</source>
        <translation>默认：workspace.kernelscope</translation>
    </message>
    <message>
        <source>cannot be locked; another command is changing it, or its folder cannot be written</source>
        <translation>无法加锁；另一条命令正在修改它，或其文件夹不可写</translation>
    </message>
    <message>
        <source>Print what has changed in the originals since they were overridden</source>
        <translation>输出创建覆盖项以来原版的改动</translation>
    </message>
    <message>
        <source>The source tree</source>
        <translation>源码树</translation>
    </message>
    <message>
        <source>A kernel or a header</source>
        <translation>内核或头文件</translation>
    </message>
    <message>
        <source>Its new text. Default: the present override, or else a copy of the original</source>
        <translation>其新文本。默认：现有的覆盖项，否则为原版的副本</translation>
    </message>
    <message>
        <source>Keep it, but switch it off</source>
        <translation>保留但停用</translation>
    </message>
    <message>
        <source>Stop warning that the original has changed</source>
        <translation>不再警告原版已有改动</translation>
    </message>
    <message>
        <source>A kernel, or the end of a file&apos;s path</source>
        <translation>内核，或文件路径的末尾部分</translation>
    </message>
    <message>
        <source>Remove only this variant</source>
        <translation>只移除此变体</translation>
    </message>
    <message>
        <source>has no variant %1</source>
        <translation>没有变体 %1</translation>
    </message>
    <message>
        <source>The folder for the files that oneDNN reads. Default: overrides, beside the workspace</source>
        <translation>存放供 oneDNN 读取的文件的文件夹。默认：工作区旁的 overrides</translation>
    </message>
    <message>
        <source>Print a patch instead</source>
        <translation>改为输出补丁</translation>
    </message>
    <message>
        <source>apply it with patch -p1 in %1</source>
        <translation>请在 %1 中用 patch -p1 应用</translation>
    </message>
    <message>
        <source>A launch file of the kernel</source>
        <translation>该内核的启动文件</translation>
    </message>
    <message>
        <source>Say what oneDNN would do with its variable</source>
        <translation>说明 oneDNN 会如何处理其环境变量</translation>
    </message>
    <message>
        <source>List a workspace&apos;s overrides</source>
        <translation>列出工作区中的覆盖项</translation>
    </message>
    <message>
        <source>Make, change or switch an override</source>
        <translation>创建、修改、启用或停用覆盖项</translation>
    </message>
    <message>
        <source>Go back to the original</source>
        <translation>还原为原版</translation>
    </message>
    <message>
        <source>Take the files that oneDNN&apos;s variable names</source>
        <translation>导入 oneDNN 环境变量所指的文件</translation>
    </message>
    <message>
        <source>Write the files, and print oneDNN&apos;s variable for a shell</source>
        <translation>写出文件，并输出供 shell 使用的 oneDNN 环境变量</translation>
    </message>
    <message>
        <source>A pack, a store, a model, or any other file</source>
        <translation>内核包、归档、模型或其他任意文件</translation>
    </message>
    <message>
        <source>In a store or model: NAME, VENDOR/NAME or #NUMBER</source>
        <translation>归档或模型中的 NAME、VENDOR/NAME 或 #NUMBER</translation>
    </message>
    <message>
        <source>Print bytes. Without NAME, those of the store or model itself</source>
        <translation>输出字节。不给出 NAME 时，输出归档或模型本身的字节</translation>
    </message>
    <message>
        <source>The first byte for --hex. Default: 0</source>
        <translation>--hex 的起始字节。默认：0</translation>
    </message>
    <message>
        <source>How many bytes for --hex. Default: 256</source>
        <translation>--hex 的字节数。默认：256</translation>
    </message>
    <message>
        <source>--offset takes 0 to %1, and --length 0 to %2</source>
        <translation>--offset 应为 0 到 %1，--length 应为 0 到 %2</translation>
    </message>
    <message>
        <source>A launch file, or a saved profile to show</source>
        <translation>启动文件，或要显示的已保存性能数据</translation>
    </message>
    <message>
        <source>Take exactly this many. Default: until the median is within 2%, or for 10 s</source>
        <translation>采集指定数量的样本。默认：直到中位数精度达到 2%，或满 10 秒</translation>
    </message>
    <message>
        <source>Empty the device&apos;s caches before each launch</source>
        <translation>每次启动前清空设备缓存</translation>
    </message>
    <message>
        <source>Keep this profile out of the kernel&apos;s history</source>
        <translation>不将本次性能数据记入内核的历史记录</translation>
    </message>
    <message>
        <source>Save the profile to this file</source>
        <translation>将性能数据保存到此文件</translation>
    </message>
    <message>
        <source>a profile</source>
        <translation>性能数据</translation>
    </message>
    <message>
        <source>The HTML page to write</source>
        <translation>要写入的 HTML 页面</translation>
    </message>
    <message>
        <source>The parameter along a tuning&apos;s heat map. Default: the one with the most values</source>
        <translation>调优热力图的横轴参数。默认：取值最多的参数</translation>
    </message>
    <message>
        <source>The parameter down it</source>
        <translation>热力图的纵轴参数</translation>
    </message>
    <message>
        <source>Replay the files as one trace, as explain does</source>
        <translation>像 explain 一样，将这些文件作为一份调用记录回放</translation>
    </message>
    <message>
        <source>is one of the inputs, which are never changed; choose another name</source>
        <translation>是输入文件之一，而输入文件不会被改动；请换一个名称</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>--across and --down take two of %1</source>
        <translation>--across 和 --down 应为下列参数中的两个：%1</translation>
    </message>
    <message>
        <source>A launch file</source>
        <translation>启动文件</translation>
    </message>
    <message>
        <source>Write NAME.npy for each buffer into this folder</source>
        <translation>将每个缓冲区以 NAME.npy 写入此文件夹</translation>
    </message>
    <message>
        <source>Write an HTML page with a heat map of each buffer</source>
        <translation>写出含各缓冲区热力图的 HTML 页面</translation>
    </message>
    <message>
        <source>Print the plan; this needs no device</source>
        <translation>输出执行计划；无需设备</translation>
    </message>
    <message>
        <source>the kernel&apos;s output is cut at 1 MiB</source>
        <translation>内核输出已在 1 MiB 处截断</translation>
    </message>
    <message>
        <source>An op package&apos;s folder, or one of its index files</source>
        <translation>算子包的文件夹，或其中某个索引文件</translation>
    </message>
    <message>
        <source>The operator, for a pasted key that does not name it</source>
        <translation>算子名，用于所粘贴的键中没有算子名的情况</translation>
    </message>
    <message>
        <source>The implementation mode, such as high_performance</source>
        <translation>实现模式，如 high_performance</translation>
    </message>
    <message>
        <source>The call asks for a deterministic kernel</source>
        <translation>该调用要求确定性计算的内核</translation>
    </message>
    <message>
        <source>A JSON list of objects with file, name, vendor and type</source>
        <translation>JSON 列表，其中每个对象含 file、name、vendor 和 type</translation>
    </message>
    <message>
        <source>Write a kernel store in place of a so-store</source>
        <translation>写出内核归档而非 SO 归档</translation>
    </message>
    <message>
        <source>The payloads to add</source>
        <translation>要添加的载荷</translation>
    </message>
    <message>
        <source>The item&apos;s name. Default: the file&apos;s</source>
        <translation>归档项的名称。默认：文件名</translation>
    </message>
    <message>
        <source>The library&apos;s vendor. Default: empty</source>
        <translation>库的厂商。默认：空</translation>
    </message>
    <message>
        <source>The library&apos;s type. Default: 0</source>
        <translation>库的类型。默认：0</translation>
    </message>
    <message>
        <source>--name goes with one file only</source>
        <translation>--name 只能用于单个文件</translation>
    </message>
    <message>
        <source>NAME, VENDOR/NAME or #NUMBER</source>
        <translation>NAME、VENDOR/NAME 或 #NUMBER</translation>
    </message>
    <message>
        <source>The new payload</source>
        <translation>新的载荷</translation>
    </message>
    <message>
        <source>Timings of each configuration. Default: 3 to 25, by its speed</source>
        <translation>每个参数组合的计时次数。默认：按其速度取 3 到 25 次</translation>
    </message>
    <message>
        <source>Save the results here as they come, and resume from here</source>
        <translation>将结果随时保存到此处，并从此处继续</translation>
    </message>
    <message>
        <source>Guided search of at most this many configurations</source>
        <translation>引导式搜索，最多尝试这么多个参数组合</translation>
    </message>
    <message>
        <source>Guided search that starts no configuration after this long</source>
        <translation>引导式搜索，超过此时长后不再尝试新的参数组合</translation>
    </message>
    <message>
        <source>Of the guided search. Default: 1</source>
        <translation>引导式搜索的随机种子。默认：1</translation>
    </message>
    <message>
        <source>Write the launch with the best configuration to this file, which may be the launch itself</source>
        <translation>将采用最佳参数组合的启动配置写入此文件，可以是原启动文件</translation>
    </message>
    <message>
        <source>The launch that saved or T4 results are for</source>
        <translation>已保存结果或 T4 结果对应的启动配置</translation>
    </message>
    <message>
        <source>Export the results as T4</source>
        <translation>将结果导出为 T4</translation>
    </message>
    <message>
        <source>holds the results themselves; choose another name</source>
        <translation>正是存放这些结果的文件；请换一个名称</translation>
    </message>
    <message>
        <source>these results name no launch; give one with --launch</source>
        <translation>这些结果未指明启动配置；请用 --launch 给出</translation>
    </message>
    <message>
        <source>must lie in the launch&apos;s folder, where its paths start</source>
        <translation>必须位于启动配置所在的文件夹，其中的路径以此为起点</translation>
    </message>
    <message>
        <source>a launch</source>
        <translation>启动配置</translation>
    </message>
    <message>
        <source>Results in</source>
        <translation>结果文件</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>this answer has no table</source>
        <translation>此结果没有表格</translation>
    </message>
    <message>
        <source>there is no table %1; the tables are %2</source>
        <translation>没有表格 %1；现有表格为 %2</translation>
    </message>
    <message>
        <source>More with --table: %1</source>
        <translation>可用 --table 查看更多：%1</translation>
    </message>
    <message>
        <source>the output cannot be written: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>Inspect Ascend kernels and models, explain cache misses, and time OpenCL kernels.</source>
        <translation>查看昇腾内核和模型，分析缓存未命中，测量 OpenCL 内核耗时。</translation>
    </message>
    <message>
        <source>Exit status: 0 done, and the answer is yes; 1 done, and the answer is no; 2 could not do it.</source>
        <translation>退出码：0 已完成，结论为是；1 已完成，结论为否；2 未能完成。</translation>
    </message>
    <message>
        <source>List the packs, stores and models in files and folders</source>
        <translation>列出文件和文件夹中的内核包、归档和模型</translation>
    </message>
    <message>
        <source>Check every digest and structure</source>
        <translation>校验所有摘要和结构</translation>
    </message>
    <message>
        <source>Show what B adds, removes or changes</source>
        <translation>显示 B 新增、删除或修改的内容</translation>
    </message>
    <message>
        <source>Write libraries and kernels to files</source>
        <translation>将库和内核写入文件</translation>
    </message>
    <message>
        <source>Show a kernel or library: ELF, text or bytes</source>
        <translation>显示内核或库：ELF、文本或字节</translation>
    </message>
    <message>
        <source>Write a store from a manifest</source>
        <translation>根据清单写出归档</translation>
    </message>
    <message>
        <source>Write a copy with more items</source>
        <translation>写出添加了归档项的副本</translation>
    </message>
    <message>
        <source>Write a copy with one payload replaced</source>
        <translation>写出替换了一个载荷的副本</translation>
    </message>
    <message>
        <source>Write a copy with fewer items</source>
        <translation>写出移除了归档项的副本</translation>
    </message>
    <message>
        <source>List the descriptors in any artifact or trace</source>
        <translation>列出任意产物或调用记录中的描述符</translation>
    </message>
    <message>
        <source>Say whether a cache entry serves a request, and why not</source>
        <translation>判断缓存条目能否满足请求，并说明不能的原因</translation>
    </message>
    <message>
        <source>Find the prebuilt binary of an op package that serves a call</source>
        <translation>在算子包中查找满足某个调用的预编译二进制</translation>
    </message>
    <message>
        <source>List the OpenCL devices and their limits</source>
        <translation>列出 OpenCL 设备及其规格</translation>
    </message>
    <message>
        <source>List and search the kernels and headers of a source tree</source>
        <translation>列出并搜索源码树中的内核和头文件</translation>
    </message>
    <message>
        <source>Keep, check and exchange kernel overrides</source>
        <translation>保存、检查、导入和导出内核覆盖项</translation>
    </message>
    <message>
        <source>Compile a source, and place its errors</source>
        <translation>编译源码并定位错误</translation>
    </message>
    <message>
        <source>Launch a kernel once and check its output</source>
        <translation>启动一次内核并校验其输出</translation>
    </message>
    <message>
        <source>Look for bad accesses, races and uninitialised values, under Oclgrind</source>
        <translation>用 Oclgrind 查找非法访问、数据竞争和未初始化的值</translation>
    </message>
    <message>
        <source>Time a kernel, or show a saved profile</source>
        <translation>测量内核耗时，或显示已保存的性能数据</translation>
    </message>
    <message>
        <source>Say whether an override is right, and whether it is faster</source>
        <translation>判断覆盖项是否正确、是否更快</translation>
    </message>
    <message>
        <source>Measure a device&apos;s peak compute and bandwidth</source>
        <translation>测量设备的峰值算力和带宽</translation>
    </message>
    <message>
        <source>Search defines and local sizes for the fastest</source>
        <translation>搜索最快的宏定义和局部大小</translation>
    </message>
    <message>
        <source>%1. See --help.</source>
        <translation>%1。请参阅 --help。</translation>
    </message>
    <message>
        <source>name a command</source>
        <translation>请指定命令</translation>
    </message>
    <message>
        <source>--json cannot go with --csv or --table</source>
        <translation>--json 不能与 --csv 或 --table 同用</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Print only JSON</source>
        <translation>只输出 JSON</translation>
    </message>
    <message>
        <source>Print the table as CSV</source>
        <translation>以 CSV 输出表格</translation>
    </message>
    <message>
        <source>Leave home-folder paths in CSV and HTML</source>
        <translation>在 CSV 和 HTML 中保留主目录路径</translation>
    </message>
    <message>
        <source>An index, or a part of a name. Default: the first GPU, else the first device</source>
        <translation>序号或名称的一部分。默认：第一个 GPU，否则为第一个设备</translation>
    </message>
    <message>
        <source>Seconds for one launch, not counting its build. Default: %1</source>
        <translation>单次启动的时限（秒），不含构建时间。默认：%1</translation>
    </message>
    <message>
        <source>The same as oneDNN&apos;s variable has it: NAME,PATH:NAME,PATH</source>
        <translation>同上，采用 oneDNN 环境变量的格式：NAME,PATH:NAME,PATH</translation>
    </message>
    <message>
        <source>Use the edited sources and launches of a saved workspace</source>
        <translation>使用已保存工作区中编辑过的源码和启动配置</translation>
    </message>
    <message>
        <source>--override takes NAME=PATH, not %1</source>
        <translation>--override 应为 NAME=PATH，而不是 %1</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>构建选项</translation>
    </message>
    <message>
        <source>A folder of headers</source>
        <translation>头文件所在的文件夹</translation>
    </message>
    <message>
        <source>Needed when the source has several</source>
        <translation>源码含多个内核时必须指定</translation>
    </message>
    <message>
        <source>Take the build options from this oneDNN verbose log</source>
        <translation>从此 oneDNN Verbose 日志中获取构建选项</translation>
    </message>
    <message>
        <source>The line of the build to take. Default: the kernel&apos;s first</source>
        <translation>要采用的构建所在的日志行。默认：该内核的第一次构建</translation>
    </message>
    <message>
        <source>--log-line takes one of %1</source>
        <translation>--log-line 应为下列之一：%1</translation>
    </message>
    <message>
        <source>has %1 different builds of this kernel; the first is used, and --log-line chooses among %2</source>
        <translation>含有此内核的 %1 种不同构建；已采用第一种，可用 --log-line 从 %2 中选择</translation>
    </message>
    <message>
        <source>%1 takes a number of seconds above 0, up to 10000000</source>
        <translation>%1 应为大于 0 且不超过 10000000 的秒数</translation>
    </message>
    <message>
        <source>exists and is not %1; choose another name</source>
        <translation>已存在且不是%1；请换一个名称</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Kernelscope %1

Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Kernelscope %1

本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布，不附带任何担保。</translation>
    </message>
    <message>
        <source>No one command does what this page shows now.</source>
        <translation>没有哪条命令能单独得到此页面当前的内容。</translation>
    </message>
    <message>
        <source>The command line reads your edits from the saved workspace.</source>
        <translation>命令行从已保存的工作区中读取你的编辑稿。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>%1  —  %2</source>
        <translation>%1  —  %2</translation>
    </message>
    <message>
        <source>Your unsaved work is not protected against a crash. %1</source>
        <translation>程序崩溃时，未保存的工作将无法恢复。%1</translation>
    </message>
    <message>
        <source>Your unsaved work from last time is back. File &gt; New Workspace clears it.</source>
        <translation>已恢复上次未保存的工作。可通过“文件 &gt; 新建工作区”清除。</translation>
    </message>
    <message>
        <source>the launch has passed its time limit</source>
        <translation>启动已超过时限</translation>
    </message>
    <message>
        <source>%1 needs %2 bytes, but only %3 are left</source>
        <translation>%1 需要 %2 字节，但只剩 %3 字节</translation>
    </message>
    <message>
        <source>%1, byte %2: %3</source>
        <translation>%1，字节 %2：%3</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>a power of two</source>
        <translation>2 的幂</translation>
    </message>
    <message>
        <source>[lowest, highest]</source>
        <translation>[下限, 上限]</translation>
    </message>
    <message>
        <source>a list of dimensions</source>
        <translation>维度列表</translation>
    </message>
    <message>
        <source>pairs of hex digits</source>
        <translation>成对的十六进制数字</translation>
    </message>
    <message>
        <source>a number, a string, true, false or a list</source>
        <translation>数值、字符串、true、false 或列表</translation>
    </message>
    <message>
        <source>unknown key; the keys here are %1</source>
        <translation>未知的键；此处可用的键有 %1</translation>
    </message>
    <message>
        <source>expected one size, such as 64, or one range, such as 1..128</source>
        <translation>应为一个尺寸（如 64）或一个范围（如 1..128）</translation>
    </message>
    <message>
        <source>this descriptor has no such tensor; add it in the text</source>
        <translation>此描述符没有该张量；请在文本中添加</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>正在回放</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>an operator type, such as Add</source>
        <translation>算子类型（如 Add）</translation>
    </message>
    <message>
        <source>an attribute is given twice</source>
        <translation>属性重复</translation>
    </message>
    <message>
        <source>lists that are nested less deeply</source>
        <translation>嵌套更浅的列表</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一个值</translation>
    </message>
    <message>
        <source>expected %1 at the end</source>
        <translation>末尾应为%1</translation>
    </message>
    <message>
        <source>expected %1 at column %2, found &apos;%3&apos;</source>
        <translation>第 %2 列应为%1，实际为“%3”</translation>
    </message>
    <message>
        <source>text between two quotation marks</source>
        <translation>一对引号括起的文本</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a format, such as ND</source>
        <translation>数据排布格式（如 ND）</translation>
    </message>
    <message>
        <source>a data type, such as f16</source>
        <translation>数据类型（如 f16）</translation>
    </message>
    <message>
        <source>an attribute&apos;s name</source>
        <translation>属性名</translation>
    </message>
    <message>
        <source>no OpenCL device was found. Install your GPU&apos;s OpenCL driver, or pocl-opencl-icd to run on the CPU.</source>
        <translation>未找到 OpenCL 设备。请安装 GPU 的 OpenCL 驱动，或安装 pocl-opencl-icd 以在 CPU 上运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; fits several devices; choose by index among %2</source>
        <translation>“%1”匹配多个设备；请按序号选择：%2</translation>
    </message>
    <message>
        <source>does not answer: %1</source>
        <translation>无响应：%1</translation>
    </message>
    <message>
        <source>speaks protocol %1, but this Kernelscope speaks %2; install both from one release</source>
        <translation>使用协议 %1，而此 Kernelscope 使用协议 %2；请安装同一发行版本的两个程序</translation>
    </message>
    <message>
        <source>the worker ended with %1</source>
        <translation>工作进程已结束（%1）</translation>
    </message>
    <message>
        <source>the worker ended with %1, saying: %2</source>
        <translation>工作进程已结束（%1），其输出为：%2</translation>
    </message>
    <message>
        <source>the worker gave no answer in %1 s</source>
        <translation>工作进程在 %1 秒内没有响应</translation>
    </message>
    <message>
        <source>a message between Kernelscope and its worker is garbled</source>
        <translation>Kernelscope 与工作进程之间的消息已损坏</translation>
    </message>
    <message>
        <source>this JSON is not a kernel pack: it has no kernelName and no binFileName</source>
        <translation>此 JSON 不是内核包：既没有 kernelName 也没有 binFileName</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>this is a PICO model for the SVP NPU of HiSilicon camera chips, another format than Ascend&apos;s .om; Kernelscope does not read it</source>
        <translation>这是用于海思摄像头芯片 SVP NPU 的 PICO 模型，格式与昇腾的 .om 不同；Kernelscope 无法读取</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself; run git lfs pull</source>
        <translation>这是 Git LFS 指针，而非文件本身；请运行 git lfs pull</translation>
    </message>
    <message>
        <source>this is a bare ELF binary; name its pack&apos;s .json file, or show it with the payload command</source>
        <translation>这是单独的 ELF 二进制；请指定其内核包的 .json 文件，或用 payload 命令查看</translation>
    </message>
    <message>
        <source>this is not a kernel pack, a so-store, a kernel store or an .om model</source>
        <translation>不是内核包、SO 归档、内核归档或 .om 离线模型</translation>
    </message>
    <message>
        <source>entry count</source>
        <translation>归档项数</translation>
    </message>
    <message>
        <source>partition %1 %2</source>
        <translation>分区 %1 %2</translation>
    </message>
    <message>
        <source>ELF magic</source>
        <translation>ELF 魔数</translation>
    </message>
    <message>
        <source>section %1</source>
        <translation>节 %1</translation>
    </message>
    <message>
        <source>item magic</source>
        <translation>归档项魔数</translation>
    </message>
    <message>
        <source>name length</source>
        <translation>名称长度</translation>
    </message>
    <message>
        <source>library type</source>
        <translation>库类型</translation>
    </message>
    <message>
        <source>vendor length</source>
        <translation>厂商名长度</translation>
    </message>
    <message>
        <source>payload length</source>
        <translation>载荷长度</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>payload of %1</source>
        <translation>%1 的载荷</translation>
    </message>
    <message>
        <source>model magic</source>
        <translation>模型魔数</translation>
    </message>
    <message>
        <source>header size</source>
        <translation>文件头大小</translation>
    </message>
    <message>
        <source>format version</source>
        <translation>格式版本</translation>
    </message>
    <message>
        <source>checksum</source>
        <translation>校验和</translation>
    </message>
    <message>
        <source>32-bit length</source>
        <translation>32 位长度</translation>
    </message>
    <message>
        <source>model type</source>
        <translation>模型类型</translation>
    </message>
    <message>
        <source>model name</source>
        <translation>模型名称</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR 版本</translation>
    </message>
    <message>
        <source>model count</source>
        <translation>模型数</translation>
    </message>
    <message>
        <source>platform version</source>
        <translation>平台版本</translation>
    </message>
    <message>
        <source>platform type</source>
        <translation>平台类型</translation>
    </message>
    <message>
        <source>64-bit length</source>
        <translation>64 位长度</translation>
    </message>
    <message>
        <source>host check</source>
        <translation>Host 校验</translation>
    </message>
    <message>
        <source>dynamic shapes</source>
        <translation>动态 shape</translation>
    </message>
    <message>
        <source>partition count</source>
        <translation>分区数</translation>
    </message>
    <message>
        <source>partition type</source>
        <translation>分区类型</translation>
    </message>
    <message>
        <source>partition offset</source>
        <translation>分区偏移</translation>
    </message>
    <message>
        <source>partition size</source>
        <translation>分区大小</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>%1 (%2) and %3 (%4) are not of one kind, so they cannot be compared</source>
        <translation>%1（%2）与 %3（%4）类别不同，无法比较</translation>
    </message>
    <message>
        <source>the section table lies past the end, so the file is cut short</source>
        <translation>节表位于文件末尾之后，文件已被截断</translation>
    </message>
    <message>
        <source>sections or names overlap so much that the rest is not shown</source>
        <translation>节或名称重叠过多，其余部分不再显示</translation>
    </message>
    <message>
        <source>section %1 runs past the end of the file</source>
        <translation>节 %1 超出文件末尾</translation>
    </message>
    <message>
        <source>the ELF header cannot be read: %1</source>
        <translation>无法读取 ELF 文件头：%1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>%1 is gone, so GE compiles the graph %2 again</source>
        <translation>%1 已不存在，GE 将重新编译图 %2</translation>
    </message>
    <message>
        <source>this link to a folder is not followed; name it to have it searched</source>
        <translation>未跟随此文件夹链接；如需搜索，请直接指定它</translation>
    </message>
    <message>
        <source>this model is empty or starts with zeros, as an interrupted build leaves it</source>
        <translation>此模型为空或以零开头，构建中断时会留下这样的文件</translation>
    </message>
    <message>
        <source>this is named like a model, but does not start like one</source>
        <translation>文件名像模型，但开头的内容不像</translation>
    </message>
    <message>
        <source>no pack names this binary</source>
        <translation>没有内核包引用此二进制</translation>
    </message>
    <message>
        <source>Hashing</source>
        <translation>正在计算摘要</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>the partition table claims %1 rows</source>
        <translation>分区表声称有 %1 行</translation>
    </message>
    <message>
        <source>the header claims %1 models</source>
        <translation>文件头声称有 %1 个模型</translation>
    </message>
    <message>
        <source>partition %1 runs past the end of the file</source>
        <translation>分区 %1 超出文件末尾</translation>
    </message>
    <message>
        <source>%1 bytes belong to no partition</source>
        <translation>有 %1 字节不属于任何分区</translation>
    </message>
    <message>
        <source>the file ends inside the model&apos;s header of 256 bytes</source>
        <translation>文件在 256 字节的模型文件头内结束</translation>
    </message>
    <message>
        <source>the model does not start with IMOD</source>
        <translation>模型不以 IMOD 开头</translation>
    </message>
    <message>
        <source>the model is marked as encrypted</source>
        <translation>模型被标记为已加密</translation>
    </message>
    <message>
        <source>the header says that the model has %1 bytes, but it has %2. It was cut short, or altered by a copy in text mode.</source>
        <translation>文件头记录模型有 %1 字节，实际为 %2 字节。文件被截断，或因以文本模式复制而被改动。</translation>
    </message>
    <message>
        <source>the graph is damaged: %1</source>
        <translation>图已损坏：%1</translation>
    </message>
    <message>
        <source>the graph passes the limits of %1 values and %2 levels of nested attributes</source>
        <translation>图超出上限（%1 个值、%2 层嵌套属性）</translation>
    </message>
    <message>
        <source>more than %1 tasks</source>
        <translation>任务超过 %1 个</translation>
    </message>
    <message>
        <source>the task list is damaged: %1</source>
        <translation>任务列表已损坏：%1</translation>
    </message>
    <message>
        <source>table %1 has no MODEL_DEF partition</source>
        <translation>分区表 %1 没有 MODEL_DEF 分区</translation>
    </message>
    <message>
        <source>the partition type %1 is unknown; it is shown as bytes</source>
        <translation>分区类型 %1 未知；按字节显示</translation>
    </message>
    <message>
        <source>table %1 has a second MODEL_DEF partition</source>
        <translation>分区表 %1 有第二个 MODEL_DEF 分区</translation>
    </message>
    <message>
        <source>this partition is not a store; it is shown as bytes</source>
        <translation>此分区不是归档；按字节显示</translation>
    </message>
    <message>
        <source>the nested model cannot be found in its partition</source>
        <translation>在所在分区中找不到嵌套模型</translation>
    </message>
    <message>
        <source>the nested model is not an .om file; it is shown as bytes</source>
        <translation>嵌套模型不是 .om 文件；按字节显示</translation>
    </message>
    <message>
        <source>models are nested deeper than the limit of %1</source>
        <translation>模型嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>the library %1 is built for %2, but the model&apos;s host CPU is %3</source>
        <translation>库 %1 是为 %2 构建的，但模型的 Host CPU 为 %3</translation>
    </message>
    <message>
        <source>the kernel %1 has the SHA-256 %2, but its operator records %3</source>
        <translation>内核 %1 的 SHA-256 为 %2，但其算子记录的是 %3</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>an object whose size is a list of whole numbers</source>
        <translation>对象（其 size 为整数列表）</translation>
    </message>
    <message>
        <source>an object whose size and type are whole numbers</source>
        <translation>对象（其 size 和 type 为整数）</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 不是数值</translation>
    </message>
    <message>
        <source>binFileName or binFileSuffix is missing</source>
        <translation>缺少 binFileName 或 binFileSuffix</translation>
    </message>
    <message>
        <source>it opens %1, which is missing</source>
        <translation>要打开的 %1 不存在</translation>
    </message>
    <message>
        <source>the binary is empty</source>
        <translation>二进制为空</translation>
    </message>
    <message>
        <source>the binary is over 2 GiB</source>
        <translation>二进制超过 2 GiB</translation>
    </message>
    <message>
        <source>sha256 is missing</source>
        <translation>缺少 sha256</translation>
    </message>
    <message>
        <source>magic is missing</source>
        <translation>缺少 magic</translation>
    </message>
    <message>
        <source>it does not know the magic %1</source>
        <translation>无法识别 magic %1</translation>
    </message>
    <message>
        <source>workspace needs num and a list of sizes</source>
        <translation>workspace 需要 num 和大小列表</translation>
    </message>
    <message>
        <source>workspace.num is %1, but a list has another length</source>
        <translation>workspace.num 为 %1，但某个列表的长度与之不符</translation>
    </message>
    <message>
        <source>globalworkspace_spec_workspace has no size</source>
        <translation>globalworkspace_spec_workspace 没有 size</translation>
    </message>
    <message>
        <source>taskRation %1 is not a ratio such as 1:2</source>
        <translation>taskRation %1 不是 1:2 这样的比例</translation>
    </message>
    <message>
        <source>the tiling key of %1 repeats</source>
        <translation>%1 的 TilingKey 重复</translation>
    </message>
    <message>
        <source>%1 has no taskRation such as 1:2</source>
        <translation>%1 没有 1:2 这样的 taskRation</translation>
    </message>
    <message>
        <source>parameters is not a list</source>
        <translation>parameters 不是列表</translation>
    </message>
    <message>
        <source>a parameter&apos;s dtype, &quot;%1&quot;, is neither int nor float</source>
        <translation>某个参数的 dtype“%1”既不是 int 也不是 float</translation>
    </message>
    <message>
        <source>it loads only Ascend kernels</source>
        <translation>只加载昇腾内核</translation>
    </message>
    <message>
        <source>blockDim %1 is outside -1 to 65535</source>
        <translation>blockDim %1 不在 -1 到 65535 之间</translation>
    </message>
    <message>
        <source>core_type %1 is neither AIC nor AIV</source>
        <translation>core_type %1 既不是 AIC 也不是 AIV</translation>
    </message>
    <message>
        <source>debugOptions needs a positive debugBufSize</source>
        <translation>debugOptions 要求 debugBufSize 为正数</translation>
    </message>
    <message>
        <source>binFileSuffix is missing</source>
        <translation>缺少 binFileSuffix</translation>
    </message>
    <message>
        <source>the digest differs, so it compiles the kernel again</source>
        <translation>摘要不符，因此会重新编译内核</translation>
    </message>
    <message>
        <source>the binary %1 is missing</source>
        <translation>缺少二进制 %1</translation>
    </message>
    <message>
        <source>the binary %1 is empty</source>
        <translation>二进制 %1 为空</translation>
    </message>
    <message>
        <source>the binary is not the one that the pack records: %1 has the SHA-256 %2, not %3</source>
        <translation>二进制与内核包的记录不符：%1 的 SHA-256 为 %2，应为 %3</translation>
    </message>
    <message>
        <source>blockDim is missing: GE takes 1, MindSpore takes 0, and MindSpore of 2021 refuses the pack</source>
        <translation>缺少 blockDim：GE 取 1，MindSpore 取 0，2021 年的 MindSpore 则拒绝加载此内核包</translation>
    </message>
    <message>
        <source>Reading indexes</source>
        <translation>正在读取索引</translation>
    </message>
    <message>
        <source>this is no op package: it has no binary_info_config.json and no operator&apos;s index</source>
        <translation>不是算子包：既没有 binary_info_config.json，也没有算子索引</translation>
    </message>
    <message>
        <source>the key does not name its operator: paste the whole error line, or put the name before the key</source>
        <translation>键中没有算子名：请粘贴整行错误信息，或在键前加上算子名</translation>
    </message>
    <message>
        <source>the key has no pairs of type and format, such as float16/ND/</source>
        <translation>键中没有成对的数据类型和排布格式（如 float16/ND/）</translation>
    </message>
    <message>
        <source>holds no kernel or library named %1</source>
        <translation>不含名为 %1 的内核或库</translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>正在提取</translation>
    </message>
    <message>
        <source>only the first %1 bytes are shown as text</source>
        <translation>只以文本显示前 %1 字节</translation>
    </message>
    <message>
        <source>the store is empty: it has no bytes at all</source>
        <translation>归档为空：一个字节也没有</translation>
    </message>
    <message>
        <source>%1 bytes are left after the last whole item</source>
        <translation>最后一个完整的归档项之后还剩 %1 字节</translation>
    </message>
    <message>
        <source>the entry count is %1, but %2 could be read</source>
        <translation>记录的归档项数为 %1，但读到 %2 项</translation>
    </message>
    <message>
        <source>item %1 needs %2 bytes, but only %3 are left</source>
        <translation>归档项 %1 需要 %2 字节，但只剩 %3 字节</translation>
    </message>
    <message>
        <source>item %1 has an empty payload</source>
        <translation>归档项 %1 的载荷为空</translation>
    </message>
    <message>
        <source>item %1 is past the limits of %2 items and %3 bytes for a name</source>
        <translation>归档项 %1 超出上限（最多 %2 项，名称最长 %3 字节）</translation>
    </message>
    <message>
        <source>item %1 has the magic 0x%2 in place of 0x%3</source>
        <translation>归档项 %1 的魔数为 0x%2，应为 0x%3</translation>
    </message>
    <message>
        <source>item %1 repeats the name %2; upstream keeps only the first</source>
        <translation>归档项 %1 的名称 %2 重复；上游只保留第一个</translation>
    </message>
    <message>
        <source>is empty, and upstream refuses a store with an empty payload</source>
        <translation>为空，而上游拒绝加载含空载荷的归档</translation>
    </message>
    <message>
        <source>a name or vendor is limited to %1 bytes</source>
        <translation>名称或厂商名最长 %1 字节</translation>
    </message>
    <message>
        <source>a kernel store has no vendors or types</source>
        <translation>内核归档没有厂商和类型</translation>
    </message>
    <message>
        <source>two kernels are named %1, and upstream would keep only the first</source>
        <translation>有两个内核名为 %1，上游只会保留第一个</translation>
    </message>
    <message>
        <source>a kernel store needs at least one kernel</source>
        <translation>内核归档至少需要一个内核</translation>
    </message>
    <message>
        <source>the store would have %1 bytes; the format ends at 4 GiB</source>
        <translation>归档将达到 %1 字节；该格式的上限为 4 GiB</translation>
    </message>
    <message>
        <source>a number from 0 to 65535</source>
        <translation>0 到 65535 之间的数</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>a damaged store cannot be edited (%1); extract what is left, and build a new one</source>
        <translation>无法编辑已损坏的归档（%1）；请提取剩余内容，再新建归档</translation>
    </message>
    <message>
        <source>%1 items are named %2; give the vendor or the number of one: %3</source>
        <translation>有 %1 个归档项名为 %2；请指定厂商或编号：%3</translation>
    </message>
    <message>
        <source>only f32 and f16 export to an image, not %1</source>
        <translation>只有 f32 和 f16 可导出为图像，%1 不行</translation>
    </message>
    <message>
        <source>a pixel holds 4 elements, which does not divide the first size %1</source>
        <translation>每个像素含 4 个元素，而第一维的尺寸 %1 不是 4 的倍数</translation>
    </message>
    <message>
        <source>a tensor that exports to an image can be padded only on the right</source>
        <translation>导出为图像的张量只能在右侧填充</translation>
    </message>
    <message>
        <source>an image covers 4 dimensions, but the tensor has %1</source>
        <translation>图像最多涵盖 4 维，但张量有 %1 维</translation>
    </message>
    <message>
        <source>without slide_along_dimz a tensor has at most 3 dimensions, but this has %1</source>
        <translation>不启用 slide_along_dimz 时张量最多 3 维，但此张量有 %1 维</translation>
    </message>
    <message>
        <source>to collapse, the window must cover the tensor %1 from z on: its sizes there are %2, but the window ends at %3</source>
        <translation>要折叠，窗口必须从 z 维起覆盖整个张量 %1：张量在这些维的尺寸为 %2，但窗口止于 %3</translation>
    </message>
    <message>
        <source>%1 would be %2, which a kernel&apos;s 32-bit uint cannot hold</source>
        <translation>%1 将为 %2，超出内核中 32 位 uint 的范围</translation>
    </message>
    <message>
        <source>%1 is a %2, which is the same in all %3 slices; its kernel may need &quot;collapse&quot;</source>
        <translation>%1 是 %2，在全部 %3 个切片中都相同；其内核可能需要 &quot;collapse&quot;</translation>
    </message>
    <message>
        <source>the window&apos;s last work-item lies at byte %1 of %2, which has %3 bytes</source>
        <translation>窗口的最后一个工作项位于 %2 的字节 %1 处，而它只有 %3 字节</translation>
    </message>
    <message>
        <source>Arm Compute Library fails on a blank line</source>
        <translation>Arm Compute Library 遇到空行会出错</translation>
    </message>
    <message>
        <source>this is neither the header nor a row, and Arm Compute Library fails on it</source>
        <translation>此行既不是表头也不是数据行，Arm Compute Library 会因此出错</translation>
    </message>
    <message>
        <source>expected %1, with semicolons between them</source>
        <translation>应为 %1，以分号分隔</translation>
    </message>
    <message>
        <source>the fields after the first %1 are ignored</source>
        <translation>前 %1 个字段之后的内容将被忽略</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size</source>
        <translation>“%1”不是有效的大小</translation>
    </message>
    <message>
        <source>either all three sizes are 0, or none is</source>
        <translation>三个大小要么全为 0，要么都不为 0</translation>
    </message>
    <message>
        <source>%1 has an earlier row, which wins</source>
        <translation>%1 在前面已有一行，以前面的为准</translation>
    </message>
    <message>
        <source>a tuner file is limited to %1 rows</source>
        <translation>调优器文件最多 %1 行</translation>
    </message>
    <message>
        <source>has rows for several GPUs; give one of them whole as the config_id: %1</source>
        <translation>含有多种 GPU 的行；请将其中一个完整的键用作 config_id：%1</translation>
    </message>
    <message>
        <source>a row of the tuner file needs the launch&apos;s &quot;config_id&quot;, with no semicolon or quote in it</source>
        <translation>调优器文件的行需要启动配置中的 &quot;config_id&quot;，且其中不能有分号或引号</translation>
    </message>
    <message>
        <source>exists and is not a tuner file; choose another name</source>
        <translation>已存在且不是调优器文件；请换一个名称</translation>
    </message>
    <message>
        <source>%1; that part is not written back</source>
        <translation>%1；这部分不会写回</translation>
    </message>
    <message>
        <source>its other keys end in a GPU, as in _g76_MP10; the library finds the new row only if the config_id does too</source>
        <translation>其他键以 GPU 名结尾（如 _g76_MP10）；config_id 也须如此，该库才能找到新增的行</translation>
    </message>
    <message>
        <source>a window&apos;s numbers must fit in 32 bits</source>
        <translation>窗口中的数值不能超出 32 位</translation>
    </message>
    <message>
        <source>the end %1 lies before the start %2</source>
        <translation>终点 %1 在起点 %2 之前</translation>
    </message>
    <message>
        <source>the step %1 must be positive and divide the length %2</source>
        <translation>步长 %1 必须为正数且能整除长度 %2</translation>
    </message>
    <message>
        <source>dimensions 3 to 5 are taken one value at a time, so the step must be 1</source>
        <translation>第 3 到 5 维每次只取一个值，因此步长必须为 1</translation>
    </message>
    <message>
        <source>dimension %1 of the window must start at 0, not %2</source>
        <translation>窗口的第 %1 维必须从 0 开始，而不是 %2</translation>
    </message>
    <message>
        <source>a window is limited to %1 slices; &quot;collapse&quot; makes one of them all</source>
        <translation>窗口最多 %1 个切片；&quot;collapse&quot; 可将它们合为一个</translation>
    </message>
    <message>
        <source>a launch is limited to %1 dispatches</source>
        <translation>每次启动最多下发 %1 次</translation>
    </message>
    <message>
        <source>has %1 sizes, but global has %2</source>
        <translation>有 %1 个大小值，但 global 有 %2 个</translation>
    </message>
    <message>
        <source>no value can be drafted for the parameter %1 of type %2; write this launch by hand</source>
        <translation>无法为 %2 类型的参数 %1 生成初始值；请手动编写此启动配置</translation>
    </message>
    <message>
        <source>the result does not fit in 64 bits</source>
        <translation>结果超出 64 位</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除数为零</translation>
    </message>
    <message>
        <source>a shift needs a value that is not negative, and 0 to 62 places</source>
        <translation>移位的值不能为负，且位数须为 0 到 62</translation>
    </message>
    <message>
        <source>%1 is not a whole number of 64 bits</source>
        <translation>%1 不是 64 位整数</translation>
    </message>
    <message>
        <source>an operator</source>
        <translation>运算符</translation>
    </message>
    <message>
        <source>expected %1 at &quot;%2&quot;</source>
        <translation>“%2”处应为%1</translation>
    </message>
    <message>
        <source>a name refers to itself, or brackets are nested deeper than %1</source>
        <translation>名称引用了自身，或括号嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>a number or a name</source>
        <translation>数值或名称</translation>
    </message>
    <message>
        <source>the name %1 is not defined</source>
        <translation>名称 %1 未定义</translation>
    </message>
    <message>
        <source>the name %1 is not defined; the names are %2</source>
        <translation>名称 %1 未定义；已有的名称为 %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>下列之一：%1</translation>
    </message>
    <message>
        <source>one to six sizes, innermost first</source>
        <translation>1 到 6 个尺寸（最内层在前）</translation>
    </message>
    <message>
        <source>four sizes: top, right, bottom, left</source>
        <translation>4 个尺寸（上、右、下、左）</translation>
    </message>
    <message>
        <source>repeating needs &quot;normalized&quot;: true</source>
        <translation>重复寻址需要 &quot;normalized&quot;: true</translation>
    </message>
    <message>
        <source>a number, or a list of 2, 3, 4, 8 or 16</source>
        <translation>数值，或含 2、3、4、8、16 个数值的列表</translation>
    </message>
    <message>
        <source>a number or an expression</source>
        <translation>数值或表达式</translation>
    </message>
    <message>
        <source>a number that is not negative</source>
        <translation>非负数</translation>
    </message>
    <message>
        <source>the name of a define must be a C identifier</source>
        <translation>宏定义的名称必须是 C 标识符</translation>
    </message>
    <message>
        <source>exactly one of %1</source>
        <translation>下列之一且仅一个：%1</translation>
    </message>
    <message>
        <source>the name of an earlier buffer, tensor or image</source>
        <translation>前面某个缓冲区、张量或图像的名称</translation>
    </message>
    <message>
        <source>two arguments are named %1; &quot;same_as&quot; passes the same memory again</source>
        <translation>有两个参数名为 %1；要再次传入同一块内存，请用 &quot;same_as&quot;</translation>
    </message>
    <message>
        <source>an object with one of %1</source>
        <translation>含下列键之一的对象：%1</translation>
    </message>
    <message>
        <source>two arguments are named %1</source>
        <translation>有两个参数名为 %1</translation>
    </message>
    <message>
        <source>one to three sizes</source>
        <translation>1 到 3 个大小值</translation>
    </message>
    <message>
        <source>as many sizes as global has (%1)</source>
        <translation>与 global 个数相同的大小值（%1 个）</translation>
    </message>
    <message>
        <source>cannot go with a window, which sets it</source>
        <translation>不能与 window 同用，它由 window 决定</translation>
    </message>
    <message>
        <source>[start, end, step]</source>
        <translation>[起点, 终点, 步长]</translation>
    </message>
    <message>
        <source>one to six dimensions</source>
        <translation>1 到 6 个维度</translation>
    </message>
    <message>
        <source>needs a window</source>
        <translation>需要 window</translation>
    </message>
    <message>
        <source>a list of 1 to %1 values</source>
        <translation>含 1 到 %1 个值的列表</translation>
    </message>
    <message>
        <source>stands in place of source; give one of them</source>
        <translation>用于代替 source；两者只能给出一个</translation>
    </message>
    <message>
        <source>a file, or a list of files</source>
        <translation>文件或文件列表</translation>
    </message>
    <message>
        <source>belongs inside each kernel of the sequence</source>
        <translation>应写在 sequence 的各个内核中</translation>
    </message>
    <message>
        <source>at least one kernel</source>
        <translation>至少一个内核</translation>
    </message>
    <message>
        <source>stands in place of local, and needs a config_id</source>
        <translation>用于代替 local，且需要 config_id</translation>
    </message>
    <message>
        <source>has no effect, as every kernel of the sequence has its own local size</source>
        <translation>不起作用，因为 sequence 中每个内核都有自己的局部大小</translation>
    </message>
    <message>
        <source>at least one local size</source>
        <translation>至少一个局部大小</translation>
    </message>
    <message>
        <source>the key %1 is given twice in one object</source>
        <translation>键 %1 在同一对象中出现了两次</translation>
    </message>
    <message>
        <source>write one of: %1</source>
        <translation>请使用下列写法之一：%1</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>define</source>
        <translation>宏定义</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>from, to, by</source>
        <translation>起点、终点、步长</translation>
    </message>
    <message>
        <source>Global size</source>
        <translation>全局大小</translation>
    </message>
    <message>
        <source>Local size</source>
        <translation>局部大小</translation>
    </message>
    <message>
        <source>buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>标量</translation>
    </message>
    <message>
        <source>local memory</source>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>image width</source>
        <translation>图像宽度</translation>
    </message>
    <message>
        <source>sampler&apos;s filter</source>
        <translation>采样器滤波方式</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>same as</source>
        <translation>等同于</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>image height</source>
        <translation>图像高度</translation>
    </message>
    <message>
        <source>the launch&apos;s text has no place for this value; change it there</source>
        <translation>启动配置的文本中没有此值的位置；请直接修改文本</translation>
    </message>
    <message>
        <source>a scalar %1, where it needs %2</source>
        <translation>是 %1 标量，而需要的是 %2</translation>
    </message>
    <message>
        <source>%1 bytes, where it needs %2</source>
        <translation>是 %1 字节，而需要的是 %2 字节</translation>
    </message>
    <message>
        <source>%1 is an image, but the device has no images</source>
        <translation>%1 是图像，但设备不支持图像</translation>
    </message>
    <message>
        <source>the image %1 has %2 pixels, but the device allows %3</source>
        <translation>图像 %1 有 %2 像素，但设备只允许 %3</translation>
    </message>
    <message>
        <source>a %1-D image</source>
        <translation>是 %1 维图像</translation>
    </message>
    <message>
        <source>no image</source>
        <translation>不是图像</translation>
    </message>
    <message>
        <source>no sampler</source>
        <translation>不是采样器</translation>
    </message>
    <message>
        <source>a sampler</source>
        <translation>是采样器</translation>
    </message>
    <message>
        <source>memory, where it needs a scalar</source>
        <translation>是内存，而需要的是标量</translation>
    </message>
    <message>
        <source>no local memory</source>
        <translation>不是局部内存</translation>
    </message>
    <message>
        <source>no buffer</source>
        <translation>不是缓冲区</translation>
    </message>
    <message>
        <source>the launch has %1 arguments, but the kernel has %2: %3(%4)</source>
        <translation>启动配置有 %1 个参数，但内核有 %2 个：%3(%4)</translation>
    </message>
    <message>
        <source>argument %1 (%2): the kernel takes %3 %4, and the launch gives %5</source>
        <translation>参数 %1（%2）：内核接受 %3 %4，但启动配置给出的%5</translation>
    </message>
    <message>
        <source>argument %1 (%2): a tensor&apos;s image can only be read</source>
        <translation>参数 %1（%2）：张量的图像是只读的</translation>
    </message>
    <message>
        <source>argument %1 (%2) has %3 bytes, but the device&apos;s constant memory holds %4</source>
        <translation>参数 %1（%2）有 %3 字节，但设备的常量内存只有 %4 字节</translation>
    </message>
    <message>
        <source>the kernel requires the work-group size %1, but the launch has %2</source>
        <translation>内核要求工作组大小为 %1，但启动配置中为 %2</translation>
    </message>
    <message>
        <source>%1; the nearest legal local size is %2</source>
        <translation>%1；最接近的合法局部大小为 %2</translation>
    </message>
    <message>
        <source>the local size %1 is past the device&apos;s limits of %2</source>
        <translation>局部大小 %1 超出设备上限 %2</translation>
    </message>
    <message>
        <source>the local size %1 does not divide the global size %2 in dimension %3</source>
        <translation>在第 %3 维上，局部大小 %1 不能整除全局大小 %2</translation>
    </message>
    <message>
        <source>the buffer %1 has %2 bytes, but the device allows one buffer at most %3</source>
        <translation>缓冲区 %1 有 %2 字节，但设备允许的单个缓冲区最多 %3 字节</translation>
    </message>
    <message>
        <source>the buffers have %1 bytes in all, but the device has %2</source>
        <translation>缓冲区共 %1 字节，但设备只有 %2 字节</translation>
    </message>
    <message>
        <source>argument %1 is named %2, but goes to the kernel&apos;s %3: arguments go by position</source>
        <translation>参数 %1 名为 %2，却传给了内核的 %3：参数按位置传递</translation>
    </message>
    <message>
        <source>argument %1 (%2) is a buffer of %3, but the kernel reads it as %4</source>
        <translation>参数 %1（%2）是 %3 缓冲区，但内核按 %4 读取</translation>
    </message>
    <message>
        <source>the global size %1 has more work-items than can be counted</source>
        <translation>全局大小 %1 的工作项数超出可计数的范围</translation>
    </message>
    <message>
        <source>the kernel needs %1 bytes of local memory, but the device has %2</source>
        <translation>内核需要 %1 字节局部内存，但设备只有 %2 字节</translation>
    </message>
    <message>
        <source>a launch has no element type for %1</source>
        <translation>启动配置没有与 %1 对应的元素类型</translation>
    </message>
    <message>
        <source>the shape %1 is empty, too large, or has a size without an upper bound</source>
        <translation>shape %1 为空、过大，或某个尺寸没有上限</translation>
    </message>
    <message>
        <source>a launch file is one JSON object</source>
        <translation>启动文件应是单个 JSON 对象</translation>
    </message>
    <message>
        <source>the descriptor has %1 inputs, but the launch has %2 tensors or buffers to take them</source>
        <translation>描述符有 %1 个输入，但启动配置中可接收它们的张量或缓冲区有 %2 个</translation>
    </message>
    <message>
        <source>%1: %2 elements are past the limit of %3 bytes</source>
        <translation>%1：%2 个元素超出 %3 字节的上限</translation>
    </message>
    <message>
        <source>%1 holds %2, but the buffer is %3</source>
        <translation>%1 的数据类型为 %2，但缓冲区为 %3</translation>
    </message>
    <message>
        <source>%1 holds no elements</source>
        <translation>%1 不含任何元素</translation>
    </message>
    <message>
        <source>%1 holds %2 elements, but the buffer has %3</source>
        <translation>%1 含 %2 个元素，但缓冲区有 %3 个</translation>
    </message>
    <message>
        <source>%1 has the shape %2, but needs %3, outermost first</source>
        <translation>%1 的 shape 为 %2，应为 %3（最外层在前）</translation>
    </message>
    <message>
        <source>has no row for the config_id %1</source>
        <translation>没有 config_id 为 %1 的行</translation>
    </message>
    <message>
        <source>must be at least %1, but is %2</source>
        <translation>至少应为 %1，实际为 %2</translation>
    </message>
    <message>
        <source>expressions divide whole numbers; write the value as a decimal</source>
        <translation>表达式做的是整数除法；请将该值写成小数</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>%1 无法表示 %2</translation>
    </message>
    <message>
        <source>the source defines no kernel; one behind an #if needs its -D options</source>
        <translation>源码未定义内核；位于 #if 之内的内核需要相应的 -D 选项</translation>
    </message>
    <message>
        <source>the source has no kernel named %1; it has %2</source>
        <translation>源码中没有名为 %1 的内核；现有 %2</translation>
    </message>
    <message>
        <source>%1 is there, but an #include of a macro is not followed; write the file&apos;s name in the line</source>
        <translation>%1 存在，但不会跟随以宏给出的 #include；请在该行直接写文件名</translation>
    </message>
    <message>
        <source>%1; searched: %2</source>
        <translation>%1；已搜索：%2</translation>
    </message>
    <message>
        <source>in this macro: %1</source>
        <translation>在此宏中：%1</translation>
    </message>
    <message>
        <source>the source does not build: %1</source>
        <translation>源码构建失败：%1</translation>
    </message>
    <message>
        <source>a program is limited to %1 headers</source>
        <translation>每个程序最多 %1 个头文件</translation>
    </message>
    <message>
        <source>the override names the kernel %1, which no source of this launch defines</source>
        <translation>覆盖项指定了内核 %1，但此启动配置的源码均未定义它</translation>
    </message>
    <message>
        <source>two overrides replace this one file: %1 and %2</source>
        <translation>有两个覆盖项替换同一个文件：%1 和 %2</translation>
    </message>
    <message>
        <source>is empty; an override replaces the whole file, so start from a copy</source>
        <translation>为空；覆盖项会替换整个文件，请从副本改起</translation>
    </message>
    <message>
        <source>is a binary file, not a source</source>
        <translation>是二进制文件，不是源码</translation>
    </message>
    <message>
        <source>no .cl file here spells out the kernel %1; if a macro names it, give its &quot;source&quot;</source>
        <translation>此处没有 .cl 文件直接写出内核 %1；如果其名称由宏生成，请给出 &quot;source&quot;</translation>
    </message>
    <message>
        <source>several files define the kernel %1; give one as the &quot;source&quot;: %2</source>
        <translation>有多个文件定义了内核 %1；请选一个作为 &quot;source&quot;：%2</translation>
    </message>
    <message>
        <source>logs no build options. Record it with ONEDNN_VERBOSE=debuginfo=5, or after 3.13 with debuginfo=150 in a dev-mode build.</source>
        <translation>未记录构建选项。请用 ONEDNN_VERBOSE=debuginfo=5 采集；3.13 之后的版本请在开发模式构建中使用 debuginfo=150。</translation>
    </message>
    <message>
        <source>logs no build of %1; its kernels are %2</source>
        <translation>未记录 %1 的构建；其中的内核为 %2</translation>
    </message>
    <message>
        <source>oneDNN inlines no header when a space follows the #, and its compiler will not find it</source>
        <translation># 后有空格时 oneDNN 不会内联头文件，其编译器将找不到该文件</translation>
    </message>
    <message>
        <source>oneDNN takes every line that holds #include for a header in double quotes, and fails on this one</source>
        <translation>oneDNN 认为凡含 #include 的行都有双引号括起的头文件名，处理此行时会出错</translation>
    </message>
    <message>
        <source>oneDNN has no header %1. It reads none from disk; paste the text in, or name one of its own by the path below src.</source>
        <translation>oneDNN 没有头文件 %1。它不从磁盘读取头文件；请直接粘贴内容，或用 src 下的路径引用其自带的头文件。</translation>
    </message>
    <message>
        <source>oneDNN inlines an #include even in a comment, and drops the rest of its line</source>
        <translation>即使 #include 在注释中，oneDNN 也会内联它，并丢弃该行的其余部分</translation>
    </message>
    <message>
        <source>this is no oneDNN tree, so headers are not checked</source>
        <translation>这不是 oneDNN 源码树，因此不检查头文件</translation>
    </message>
    <message>
        <source>this oneDNN is older than 3.6, and takes no overrides</source>
        <translation>此 oneDNN 早于 3.6，不支持覆盖</translation>
    </message>
    <message>
        <source>the value has %1 bytes, and from %2 on oneDNN ignores all of it; use shorter paths</source>
        <translation>该值有 %1 字节，达到 %2 字节时 oneDNN 会将其整个忽略；请缩短路径</translation>
    </message>
    <message>
        <source>the value overrides nothing</source>
        <translation>该值没有覆盖任何内容</translation>
    </message>
    <message>
        <source>only a oneDNN that was built with -DDNNL_DEV_MODE=ON reads the variable</source>
        <translation>只有以 -DDNNL_DEV_MODE=ON 构建的 oneDNN 才会读取该变量</translation>
    </message>
    <message>
        <source>oneDNN reads each file once; restart the application after an edit</source>
        <translation>oneDNN 对每个文件只读取一次；修改后请重启应用</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no comma, so it is skipped; an entry is NAME,PATH</source>
        <translation>“%1”没有逗号，将被跳过；每项的格式为 NAME,PATH</translation>
    </message>
    <message>
        <source>spaces and quotes in &quot;%1&quot; count as part of the name or the path</source>
        <translation>“%1”中的空格和引号会被当作名称或路径的一部分</translation>
    </message>
    <message>
        <source>%1 is named again; only its first entry counts</source>
        <translation>%1 重复出现；只有第一项生效</translation>
    </message>
    <message>
        <source>the path of %1 ends at its colon, after &quot;%2&quot;; a path can hold none, not even after a drive letter</source>
        <translation>%1 的路径在“%2”后的冒号处结束；路径不能含冒号，盘符后也不行</translation>
    </message>
    <message>
        <source>is relative, so it starts at the application&apos;s working folder</source>
        <translation>是相对路径，将以应用的工作目录为起点</translation>
    </message>
    <message>
        <source>the tree has no kernel %1; oneDNN says nothing of an entry that it never uses</source>
        <translation>源码树中没有内核 %1；oneDNN 不会对未用到的项给出任何提示</translation>
    </message>
    <message>
        <source>the override of %1: %2</source>
        <translation>%1 的覆盖项：%2</translation>
    </message>
    <message>
        <source>holds a NUL byte, where oneDNN stops reading; it must be plain text, not UTF-16 or a binary</source>
        <translation>含有 NUL 字节，oneDNN 读到此处即停止；必须是纯文本，不能是 UTF-16 或二进制</translation>
    </message>
    <message>
        <source>does not define the kernel %1</source>
        <translation>未定义内核 %1</translation>
    </message>
    <message>
        <source>its original defines several kernels (%1). If a primitive builds them together, only the first one&apos;s entry counts, and on the OpenCL runtime an override may fail.</source>
        <translation>其原版定义了多个内核（%1）。如果某个原语将它们一起构建，则只有第一个内核的那一项生效，且在 OpenCL 运行时上覆盖可能失败。</translation>
    </message>
    <message>
        <source>was changed after the last export; that text is now in %1</source>
        <translation>在上次导出后被修改过；修改后的文本现位于 %1</translation>
    </message>
    <message>
        <source>no override is switched on</source>
        <translation>没有已启用的覆盖项</translation>
    </message>
    <message>
        <source>the original has changed since this override was made</source>
        <translation>创建此覆盖项后，原版已有改动</translation>
    </message>
    <message>
        <source>the original of this override is gone</source>
        <translation>此覆盖项的原版已不存在</translation>
    </message>
    <message>
        <source>oneDNN cannot override a header, so only Kernelscope&apos;s launches use this; for oneDNN, paste it into the kernel</source>
        <translation>oneDNN 无法覆盖头文件，因此它只对 Kernelscope 的启动生效；要用于 oneDNN，请将其粘贴到内核中</translation>
    </message>
    <message>
        <source>oneDNN would find no entry in this value; it takes NAME,PATH:NAME,PATH in under %1 bytes</source>
        <translation>oneDNN 在此值中找不到任何一项；格式应为 NAME,PATH:NAME,PATH，且少于 %1 字节</translation>
    </message>
    <message>
        <source>the tree has no kernel %1, so its entry is left out</source>
        <translation>源码树中没有内核 %1，已略去该项</translation>
    </message>
    <message>
        <source>two entries replace this one file with different texts</source>
        <translation>有两项用不同的文本替换同一个文件</translation>
    </message>
    <message>
        <source>oneDNN takes no path with a colon; choose another folder</source>
        <translation>oneDNN 不接受含冒号的路径；请另选文件夹</translation>
    </message>
    <message>
        <source>two files define the kernel %1; switch one override off</source>
        <translation>有两个文件定义了内核 %1；请停用其中一个覆盖项</translation>
    </message>
    <message>
        <source>no override that is switched on defines a kernel, and oneDNN takes no header</source>
        <translation>已启用的覆盖项都未定义内核，而 oneDNN 不接受头文件</translation>
    </message>
    <message>
        <source>the value would have %1 bytes, and oneDNN ignores one of %2; choose a shorter folder, or switch some off</source>
        <translation>该值将有 %1 字节，达到 %2 字节时 oneDNN 会忽略它；请选择路径更短的文件夹，或停用部分覆盖项</translation>
    </message>
    <message>
        <source>has no variants</source>
        <translation>没有变体</translation>
    </message>
    <message>
        <source>has no variant %1; it has %2</source>
        <translation>没有变体 %1；现有 %2</translation>
    </message>
    <message>
        <source>no temporary folder can be made: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>this changed line held text that is not UTF-8, which would be lost; retype or remove that text</source>
        <translation>被修改的这一行原有非 UTF-8 文本，保存会使其丢失；请重新输入或删除这些文本</translation>
    </message>
    <message>
        <source>Reading sources</source>
        <translation>正在读取源码</translation>
    </message>
    <message>
        <source>has no kernel or file named %1</source>
        <translation>没有名为 %1 的内核或文件</translation>
    </message>
    <message>
        <source>%1 fits several files; name one of %2</source>
        <translation>%1 匹配多个文件；请指定其中之一：%2</translation>
    </message>
    <message>
        <source>%1 failed with %2</source>
        <translation>%1 失败，错误码 %2</translation>
    </message>
    <message>
        <source>%1 failed with %2 (%3)</source>
        <translation>%1 失败，错误码 %2（%3）</translation>
    </message>
    <message>
        <source>argument %1 (%2): %3</source>
        <translation>参数 %1（%2）：%3</translation>
    </message>
    <message>
        <source>the worker cannot create a temporary folder for the headers</source>
        <translation>工作进程无法为头文件创建临时文件夹</translation>
    </message>
    <message>
        <source>the worker cannot write a header to %1</source>
        <translation>工作进程无法将头文件写入 %1</translation>
    </message>
    <message>
        <source>the driver refuses the build options &quot;%1&quot;. %2</source>
        <translation>驱动不接受构建选项“%1”。%2</translation>
    </message>
    <message>
        <source>the worker has run out of memory</source>
        <translation>工作进程内存不足</translation>
    </message>
    <message>
        <source>the worker was asked for a device, program or buffer that it does not have</source>
        <translation>向工作进程请求的设备、程序或缓冲区不存在</translation>
    </message>
    <message>
        <source>cannot be started: %1</source>
        <translation>无法启动：%1</translation>
    </message>
    <message>
        <source>signal %1, %2</source>
        <translation>信号 %1，%2</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>退出码 %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>has changed since it was opened. Open it again.</source>
        <translation>打开后已被修改。请重新打开。</translation>
    </message>
    <message>
        <source>has %1 bytes, over the limit of %2 MiB</source>
        <translation>有 %1 字节，超出 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>is not a regular file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>%1 bytes are needed here, but the file ends at byte %2</source>
        <translation>此处需要 %1 字节，但文件在字节 %2 处结束</translation>
    </message>
    <message>
        <source>is being written by another run; wait for that, or choose another name</source>
        <translation>正由另一次运行写入；请等待其结束，或换一个名称</translation>
    </message>
    <message>
        <source>cannot be written, as no file can be made in its folder</source>
        <translation>无法写入，因为不能在其文件夹中创建文件</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>JSON is nested deeper than the limit of %1 levels</source>
        <translation>JSON 嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>%1 needs a newer Kernelscope; this one reads up to %2</source>
        <translation>版本 %1 需要更新的 Kernelscope；当前程序最高可读取版本 %2</translation>
    </message>
    <message>
        <source>a version from 1</source>
        <translation>不小于 1 的版本号</translation>
    </message>
    <message>
        <source>a whole number that is not negative</source>
        <translation>非负整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>is missing; expected %1</source>
        <translation>缺失；应为%1</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>应为%1，实际为 %2</translation>
    </message>
    <message>
        <source>the folder cannot be created: %1</source>
        <translation>无法创建文件夹：%1</translation>
    </message>
    <message>
        <source>a line is limited to %1 bytes</source>
        <translation>每行最多 %1 字节</translation>
    </message>
    <message>
        <source>Reading MiB</source>
        <translation>正在读取（MiB）</translation>
    </message>
    <message>
        <source>one JSON document is limited to %1 bytes; write one record a line</source>
        <translation>单个 JSON 文档最多 %1 字节；请每行写一条记录</translation>
    </message>
    <message>
        <source>one time for each round</source>
        <translation>每轮一个耗时</translation>
    </message>
    <message>
        <source>the second launch has no buffer like the first&apos;s %1 (%2 of %3), so their outputs cannot be compared</source>
        <translation>第二个启动配置中没有与第一个的 %1（%2 个 %3）对应的缓冲区，无法比较两者的输出</translation>
    </message>
    <message>
        <source>it agrees with the original, but not with the launch&apos;s expect: %1</source>
        <translation>与原版一致，但不符合启动配置的 expect：%1</translation>
    </message>
    <message>
        <source>%1. The original differs from itself between two runs too; give its outputs a tolerance.</source>
        <translation>%1。原版自身两次运行的结果也不一致；请为其输出设置容差。</translation>
    </message>
    <message>
        <source>the original fails: %1</source>
        <translation>原版运行失败：%1</translation>
    </message>
    <message>
        <source>the original changes no buffer by more than the tolerance, so a kernel that does nothing would match too</source>
        <translation>原版对各缓冲区的改动均未超出容差，因此什么都不做的内核也会判为一致</translation>
    </message>
    <message>
        <source>reports of uninitialised values are left out, as Oclgrind makes one for every pixel that is read without a sampler</source>
        <translation>已略去未初始化值的报告，因为每次不经采样器读取像素，Oclgrind 都会报告一次</translation>
    </message>
    <message>
        <source>only the first %1 reports are counted</source>
        <translation>只统计了前 %1 条报告</translation>
    </message>
    <message>
        <source>the check of %1 ran out of time, with no finding so far. Oclgrind is thousands of times slower than a device: check only the first and last work-group (--quick), use smaller sizes, or raise the time limit.</source>
        <translation>%1 的检查已超时，目前未发现问题。Oclgrind 比真实设备慢数千倍：请只检查首尾两个工作组（--quick）、减小规模或放宽时限。</translation>
    </message>
    <message>
        <source>the time limit ended the check early</source>
        <translation>已到时限，检查提前结束</translation>
    </message>
    <message>
        <source>only the first and the last work-group ran</source>
        <translation>只运行了首尾两个工作组</translation>
    </message>
    <message>
        <source>Oclgrind cannot follow uninitialised values through this kernel</source>
        <translation>Oclgrind 无法在此内核中跟踪未初始化的值</translation>
    </message>
    <message>
        <source>Oclgrind cannot simulate this kernel: %1</source>
        <translation>Oclgrind 无法模拟此内核：%1</translation>
    </message>
    <message>
        <source>Timing side by side</source>
        <translation>正在对比计时</translation>
    </message>
    <message>
        <source>%1 (global %2)</source>
        <translation>%1（全局 %2）</translation>
    </message>
    <message>
        <source>%1 (global %2, local %3)</source>
        <translation>%1（全局 %2，局部 %3）</translation>
    </message>
    <message>
        <source>Starting the device</source>
        <translation>正在启动设备</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>正在构建</translation>
    </message>
    <message>
        <source>the source is empty</source>
        <translation>源码为空</translation>
    </message>
    <message>
        <source>the driver&apos;s compiler failed: %1</source>
        <translation>驱动的编译器出错：%1</translation>
    </message>
    <message>
        <source>the -cl-intel options are left out, as this is not Intel&apos;s driver</source>
        <translation>当前不是 Intel 驱动，已略去 -cl-intel 选项</translation>
    </message>
    <message>
        <source>Filling buffers</source>
        <translation>正在初始化缓冲区</translation>
    </message>
    <message>
        <source>the window is empty, so there is nothing to launch</source>
        <translation>窗口为空，没有可启动的内容</translation>
    </message>
    <message>
        <source>the kernel %1 needs more than the device&apos;s %2 bytes of local memory, so the driver aborted</source>
        <translation>内核 %1 所需的局部内存超过设备的 %2 字节，驱动因此中止</translation>
    </message>
    <message>
        <source>the kernel %1 crashed: %2. A check under Oclgrind can name the line: an index out of bounds, or a barrier that only some work-items reach.</source>
        <translation>内核 %1 崩溃：%2。用 Oclgrind 检查可定位到行：可能是索引越界，或只有部分工作项到达屏障。</translation>
    </message>
    <message>
        <source>the kernel %1 timed out after %2 s and was stopped. Look for an endless loop, or raise the time limit.</source>
        <translation>内核 %1 运行 %2 秒后超时，已终止。请排查死循环，或放宽时限。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>has several kernels; name one of %1</source>
        <translation>含有多个内核；请指定其中之一：%1</translation>
    </message>
    <message>
        <source>this is not in the kernel&apos;s history: %1</source>
        <translation>未记入内核的历史记录：%1</translation>
    </message>
    <message>
        <source>Measuring the device&apos;s peaks</source>
        <translation>正在测量设备峰值</translation>
    </message>
    <message>
        <source>rates from 1 to 1e30</source>
        <translation>1 到 1e30 之间的速率</translation>
    </message>
    <message>
        <source>at least one sample</source>
        <translation>至少一个样本</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>正在预热</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>正在计时</translation>
    </message>
    <message>
        <source>written %1 bytes past its end</source>
        <translation>越过末尾写入了 %1 字节</translation>
    </message>
    <message>
        <source>written %1 bytes before its start</source>
        <translation>在起点之前写入了 %1 字节</translation>
    </message>
    <message>
        <source>%1 (as if never written)</source>
        <translation>%1（似乎从未写入）</translation>
    </message>
    <message>
        <source>%1 of %2 elements are wrong; element %3 is %4, not %5; the worst error is %6</source>
        <translation>%2 个元素中有 %1 个错误；元素 %3 为 %4，应为 %5；最大误差为 %6</translation>
    </message>
    <message>
        <source>is read by this launch, so nothing is saved; choose another folder</source>
        <translation>是本次启动要读取的文件，因此未保存任何内容；请另选文件夹</translation>
    </message>
    <message>
        <source>%1 looks like an output, but has no expect while another buffer has, so it is not verified</source>
        <translation>%1 像是输出，但其他缓冲区有 expect 而它没有，因此不会校验</translation>
    </message>
    <message>
        <source>tune.defines.%1: no source and no size uses this name</source>
        <translation>tune.defines.%1：源码和各项大小都未使用此名称</translation>
    </message>
    <message>
        <source>tune: more than %1 configurations; list fewer values</source>
        <translation>tune：参数组合超过 %1 个；请减少取值</translation>
    </message>
    <message>
        <source>is correct, but has neither its objective nor runtimes</source>
        <translation>标为正确，但既没有目标值也没有 runtimes</translation>
    </message>
    <message>
        <source>has another objective than the results before it</source>
        <translation>优化目标与之前的结果不同</translation>
    </message>
    <message>
        <source>it cannot be verified, as no output has the size of the untuned launch&apos;s; add an &quot;expect&quot;</source>
        <translation>没有哪个输出与未调优启动的输出大小相同，无法校验；请添加 &quot;expect&quot;</translation>
    </message>
    <message>
        <source>with no &quot;expect&quot;, outputs are verified against the untuned launch, which fails: %1</source>
        <translation>没有 &quot;expect&quot; 时以未调优的启动为准校验输出，但该启动失败：%1</translation>
    </message>
    <message>
        <source>Running the untuned launch</source>
        <translation>正在运行未调优的启动配置</translation>
    </message>
    <message>
        <source>the results are not being saved: %1</source>
        <translation>结果未在保存：%1</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>正在调优</translation>
    </message>
    <message>
        <source>Listing the configurations</source>
        <translation>正在列举参数组合</translation>
    </message>
    <message>
        <source>tune: its lists and constraints leave no configuration to try</source>
        <translation>tune：按其列表和约束，没有可尝试的参数组合</translation>
    </message>
    <message>
        <source>these results are of another source or launch, so the configuration may be wrong here; run it, or tune again</source>
        <translation>这些结果来自其他源码或启动配置，该参数组合在此可能有误；请运行验证，或重新调优</translation>
    </message>
    <message>
        <source>cannot be renamed: %1</source>
        <translation>无法重命名：%1</translation>
    </message>
    <message>
        <source>holds another program&apos;s results; choose another name</source>
        <translation>存有其他程序的结果；请换一个名称</translation>
    </message>
    <message>
        <source>exists and cannot be resumed, so choose another name: %1</source>
        <translation>已存在且无法继续，请换一个名称：%1</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>产物</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核类型</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Loads in</source>
        <translation>可加载于</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>This folder holds no kernel pack, store or model.</source>
        <translation>此文件夹中没有内核包、归档或模型。</translation>
    </message>
    <message>
        <source>Graph cache</source>
        <translation>图编译缓存</translation>
    </message>
    <message>
        <source>present</source>
        <translation>齐全</translation>
    </message>
    <message>
        <source>a file is gone</source>
        <translation>缺少文件</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>%1 damaged</source>
        <translation>%1 个已损坏</translation>
    </message>
    <message>
        <source>none damaged</source>
        <translation>均未损坏</translation>
    </message>
    <message>
        <source>empty binary</source>
        <translation>二进制为空</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>完好</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Nothing could be read</source>
        <translation>未能读取任何内容</translation>
    </message>
    <message>
        <source>Damaged: %1</source>
        <translation>已损坏：%1</translation>
    </message>
    <message>
        <source>No kernel pack, store or model</source>
        <translation>没有内核包、归档或模型</translation>
    </message>
    <message>
        <source>The output is wrong, so it was not timed</source>
        <translation>输出有误，因此未计时</translation>
    </message>
    <message>
        <source>It did not run</source>
        <translation>未能运行</translation>
    </message>
    <message>
        <source>%1 times faster, %2 to %3; outputs match</source>
        <translation>提速至 %1 倍（%2 至 %3）；输出一致</translation>
    </message>
    <message>
        <source>%1 times slower, %2 to %3; outputs match</source>
        <translation>变慢，耗时为 %1 倍（%2 至 %3）；输出一致</translation>
    </message>
    <message>
        <source>The same speed, %1 to %2; outputs match</source>
        <translation>速度相同（%1 至 %2 倍）；输出一致</translation>
    </message>
    <message>
        <source>Too noisy to tell: %1 to %2 times as fast; outputs match</source>
        <translation>噪声过大，无法判定：速度为 %1 至 %2 倍；输出一致</translation>
    </message>
    <message>
        <source>Both distributions</source>
        <translation>两者的分布</translation>
    </message>
    <message>
        <source>Time of one launch (%1)</source>
        <translation>单次启动耗时（%1）</translation>
    </message>
    <message>
        <source>%1; slower, not drawn: %2</source>
        <translation>%1；更慢而未绘出：%2</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Medians</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>%1 for the original (A) and %2 for B, in %3 rounds</source>
        <translation>原版（A）为 %1，B 为 %2，共 %3 轮</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>an idle machine, or a larger problem</source>
        <translation>使用空闲的机器，或增大问题规模</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>改动的文件</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>采集时间</translation>
    </message>
    <message>
        <source>Misses over time</source>
        <translation>未命中趋势</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>There are no requests.</source>
        <translation>没有请求。</translation>
    </message>
    <message>
        <source>Hit rate by capacity, simulated</source>
        <translation>各容量下的命中率（模拟）</translation>
    </message>
    <message>
        <source>Capacity (entries)</source>
        <translation>容量（条目数）</translation>
    </message>
    <message>
        <source>Hit rate (%)</source>
        <translation>命中率（%）</translation>
    </message>
    <message>
        <source>No request repeats, so capacity does not matter.</source>
        <translation>没有重复的请求，容量不影响结果。</translation>
    </message>
    <message>
        <source>Capacity %1: %2 hit</source>
        <translation>容量 %1：命中率 %2</translation>
    </message>
    <message>
        <source>%1, %2 spent creating</source>
        <translation>%1，创建耗时 %2</translation>
    </message>
    <message>
        <source>now: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>enough: %1</source>
        <translation>足够：%1</translation>
    </message>
    <message>
        <source>This cause is not about a size.</source>
        <translation>此原因与尺寸无关。</translation>
    </message>
    <message>
        <source>unexplained: the call&apos;s line is cut, or it differs in constant data or value ranges, which the log leaves out</source>
        <translation>原因不明：该调用的日志行被截断，或差异在于日志未记录的常量数据或取值范围</translation>
    </message>
    <message>
        <source>unexplained: the same request should be cached. The thread count may have changed; floats may differ past the six digits logged; a layout may have been &quot;any&quot;; nested primitives may have taken slots; or the capacity is wrong</source>
        <translation>原因不明：相同的请求本应已缓存。可能是线程数变了；浮点数在日志记录的六位数字之后不同；某个排布为 &quot;any&quot;；嵌套原语占用了缓存位置；或容量设置有误</translation>
    </message>
    <message>
        <source>no entry of this type</source>
        <translation>没有此类型的条目</translation>
    </message>
    <message>
        <source>first use</source>
        <translation>首次使用</translation>
    </message>
    <message>
        <source>evicted, at capacity %1</source>
        <translation>被淘汰（容量为 %1）</translation>
    </message>
    <message>
        <source>evicted by aging</source>
        <translation>因老化被淘汰</translation>
    </message>
    <message>
        <source>the cache is off: its capacity is 0</source>
        <translation>缓存已关闭：容量为 0</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1（另有 %2 项）</translation>
    </message>
    <message>
        <source>only %1 varies, %2 to %3</source>
        <translation>仅%1 在 %2 至 %3 之间变化</translation>
    </message>
    <message>
        <source>%1 varies, %2 to %3, at times with %4</source>
        <translation>%1 在 %2 至 %3 之间变化，有时还涉及%4</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>GE&apos;s rules</source>
        <translation>GE 规则</translation>
    </message>
    <message>
        <source>exact rules</source>
        <translation>精确匹配规则</translation>
    </message>
    <message>
        <source>%1; for example %2</source>
        <translation>%1；例如%2</translation>
    </message>
    <message>
        <source>Raise the capacity to %1</source>
        <translation>将容量增至 %1</translation>
    </message>
    <message>
        <source>Check the index, and the global size against the buffer&apos;s count.</source>
        <translation>请检查索引，并核对全局大小与缓冲区的元素数。</translation>
    </message>
    <message>
        <source>Two work-items use one address with no barrier between them.</source>
        <translation>两个工作项访问同一地址，其间没有屏障。</translation>
    </message>
    <message>
        <source>A variable or local memory is read before it is set, on some path.</source>
        <translation>在某条路径上，变量或局部内存在赋值之前被读取。</translation>
    </message>
    <message>
        <source>Every work-item of a group must reach the same barrier.</source>
        <translation>同一工作组的所有工作项必须到达同一个屏障。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>首次出现</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Oclgrind finds no fault in %1</source>
        <translation>Oclgrind 未在 %1 中发现缺陷</translation>
    </message>
    <message>
        <source>Looked for</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>bad reads and writes, data races, divergent barriers and uninitialised values</source>
        <translation>非法读写、数据竞争、屏障分歧和未初始化的值</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>operator type</source>
        <translation>算子类型</translation>
    </message>
    <message>
        <source>number of tensors</source>
        <translation>张量个数</translation>
    </message>
    <message>
        <source>number of outputs</source>
        <translation>输出个数</translation>
    </message>
    <message>
        <source>number of inputs</source>
        <translation>输入个数</translation>
    </message>
    <message>
        <source>scope</source>
        <translation>作用域</translation>
    </message>
    <message>
        <source>number of binaries</source>
        <translation>二进制个数</translation>
    </message>
    <message>
        <source>binary %1</source>
        <translation>二进制 %1</translation>
    </message>
    <message>
        <source>attribute %1</source>
        <translation>属性 %1</translation>
    </message>
    <message>
        <source>format</source>
        <translation>数据排布格式</translation>
    </message>
    <message>
        <source>origin format</source>
        <translation>原始数据排布格式</translation>
    </message>
    <message>
        <source>data type</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>rank</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>origin rank</source>
        <translation>原始维数</translation>
    </message>
    <message>
        <source>number of ranges</source>
        <translation>范围个数</translation>
    </message>
    <message>
        <source>origin dimension %1</source>
        <translation>原始维度 %1</translation>
    </message>
    <message>
        <source>dimension %1</source>
        <translation>维度 %1</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>无</translation>
    </message>
    <message>
        <source>the entry&apos;s input %1 has %2 ranges for %3 dimensions</source>
        <translation>条目的输入 %1 有 %3 个维度，却有 %2 个范围</translation>
    </message>
    <message>
        <source>%1 is %2 in the entry and %3 in the request</source>
        <translation>%1（条目为 %2，请求为 %3）</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Nothing keeps the entry from serving the request.</source>
        <translation>没有妨碍条目满足请求的差异。</translation>
    </message>
    <message>
        <source>output %1, %2</source>
        <translation>输出 %1 的%2</translation>
    </message>
    <message>
        <source>input %1, %2</source>
        <translation>输入 %1 的%2</translation>
    </message>
    <message>
        <source>%1, outside %2</source>
        <translation>%1，超出 %2</translation>
    </message>
    <message>
        <source>%1, was %2</source>
        <translation>%1，原为 %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Tested first.</source>
        <translation>最先比较。</translation>
    </message>
    <message>
        <source>Follows from the stored shape or format.</source>
        <translation>由存储 shape 或排布格式的差异引起。</translation>
    </message>
    <message>
        <source>Hit: the entry serves the request, and the two are equal.</source>
        <translation>命中：条目满足请求，且两者相等。</translation>
    </message>
    <message>
        <source>Hit: the entry serves the request.</source>
        <translation>命中：条目满足请求。</translation>
    </message>
    <message>
        <source>Miss: %1.</source>
        <translation>未命中：%1。</translation>
    </message>
    <message>
        <source>binaries</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>shape</translation>
    </message>
    <message>
        <source>ranges</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>origin shape</source>
        <translation>原始 shape</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>Equality</source>
        <translation>相等性</translation>
    </message>
    <message>
        <source>The two are equal, but the cache finds entries by match.</source>
        <translation>两者相等，但缓存是按匹配规则查找条目的。</translation>
    </message>
    <message>
        <source>Smallest change</source>
        <translation>最小改动</translation>
    </message>
    <message>
        <source>No entry can serve this request.</source>
        <translation>任何条目都无法满足此请求。</translation>
    </message>
    <message>
        <source>%1 of %2 entries serve their request</source>
        <translation>%2 个条目中有 %1 个满足各自的请求</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>The file holds no pairs.</source>
        <translation>文件中没有配对。</translation>
    </message>
    <message>
        <source>accelerator</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>计算单元</translation>
    </message>
    <message>
        <source>%1 at %2 MHz</source>
        <translation>%1 个，%2 MHz</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>最大缓冲区</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>最大工作组</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>浮点类型</translation>
    </message>
    <message>
        <source>The default device is %1</source>
        <translation>默认设备为 %1</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元数</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标平台</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>内核包</translation>
    </message>
    <message>
        <source>library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Every field, kernel and library is the same in both.</source>
        <translation>两者的所有字段、内核和库都相同。</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>没有差异</translation>
    </message>
    <message>
        <source>%1 added, %2 removed, %3 changed</source>
        <translation>新增 %1 项，删除 %2 项，修改 %3 项</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>GE hash</source>
        <translation>GE 哈希</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Cache entries</source>
        <translation>缓存条目</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>描述符</translation>
    </message>
    <message>
        <source>There are no descriptors here. Models, op packages and packs with a .info file have them; the packs of GE&apos;s own kernel_meta do not.</source>
        <translation>此处没有描述符。模型、算子包和带 .info 文件的内核包才有描述符；GE 自身 kernel_meta 中的内核包没有。</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>%1 (tested first)</source>
        <translation>%1（最先比较）</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Served by</source>
        <translation>命中的条目</translation>
    </message>
    <message>
        <source>Nearest entry</source>
        <translation>最接近的条目</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1，对比 %2</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>损失时间</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>First at</source>
        <translation>首次位置</translation>
    </message>
    <message>
        <source>Cause, with its first miss</source>
        <translation>原因及其首次未命中</translation>
    </message>
    <message>
        <source>Nothing misses.</source>
        <translation>没有未命中。</translation>
    </message>
    <message>
        <source>Misses before</source>
        <translation>原未命中数</translation>
    </message>
    <message>
        <source>Time saved</source>
        <translation>节省时间</translation>
    </message>
    <message>
        <source>New misses</source>
        <translation>新增未命中</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>First new miss</source>
        <translation>首个新增未命中</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Every miss was in the earlier run too.</source>
        <translation>所有未命中在之前的运行中也出现过。</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Suggested entries</source>
        <translation>建议条目</translation>
    </message>
    <message>
        <source>Capacities</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中数</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Time creating</source>
        <translation>创建耗时</translation>
    </message>
    <message>
        <source>capacity %1</source>
        <translation>容量 %1</translation>
    </message>
    <message>
        <source>capacity %1 (the default; the log does not state it)</source>
        <translation>容量 %1（默认值；日志未记录）</translation>
    </message>
    <message>
        <source>aging %1</source>
        <translation>老化策略 %1</translation>
    </message>
    <message>
        <source>a capacity of %1 suffices</source>
        <translation>容量 %1 即可满足</translation>
    </message>
    <message>
        <source>%1 hit</source>
        <translation>命中率 %1</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>损失 %1</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>日志记录：%1</translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation>模拟结果：%1</translation>
    </message>
    <message>
        <source>Worst cause</source>
        <translation>首要原因</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>rows without inputs: %1; broken or cut lines: %2</source>
        <translation>无输入的行：%1；损坏或截断的行：%2</translation>
    </message>
    <message>
        <source>Since the baseline</source>
        <translation>相比基线</translation>
    </message>
    <message>
        <source>new misses: %1; it had %2 in all</source>
        <translation>新增未命中：%1；基线共有 %2 次</translation>
    </message>
    <message>
        <source>The first %1 rows. A CSV export has them all.</source>
        <translation>仅显示前 %1 行。导出 CSV 可得到全部内容。</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>头文件</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Shares its file with</source>
        <translation>同文件的内核</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>No kernel here.</source>
        <translation>此处没有内核。</translation>
    </message>
    <message>
        <source>No header here.</source>
        <translation>此处没有头文件。</translation>
    </message>
    <message>
        <source>oneDNN: %1</source>
        <translation>oneDNN：%1</translation>
    </message>
    <message>
        <source>%1 in files with &quot;%2&quot;</source>
        <translation>%1（限含“%2”的文件）</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>No line holds this text.</source>
        <translation>没有包含此文本的行。</translation>
    </message>
    <message>
        <source>%1 of %2 overrides are on</source>
        <translation>%2 个覆盖项中已启用 %1 个</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>覆盖项</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>reverted</source>
        <translation>已还原</translation>
    </message>
    <message>
        <source>off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Changed lines</source>
        <translation>改动行数</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原版</translation>
    </message>
    <message>
        <source>has changed</source>
        <translation>已改动</translation>
    </message>
    <message>
        <source>as it was</source>
        <translation>未改动</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Select a kernel and press Override, or just type in its source.</source>
        <translation>选择一个内核并点击“覆盖”，或直接修改其源码。</translation>
    </message>
    <message>
        <source>It does not build</source>
        <translation>构建失败</translation>
    </message>
    <message>
        <source>It builds, in %1</source>
        <translation>构建成功，耗时 %1</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>校验通过</translation>
    </message>
    <message>
        <source>digest mismatch</source>
        <translation>摘要不符</translation>
    </message>
    <message>
        <source>no digest</source>
        <translation>无摘要</translation>
    </message>
    <message>
        <source>not hashed</source>
        <translation>未计算摘要</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Inputs from</source>
        <translation>输入来源</translation>
    </message>
    <message>
        <source>Workspace bytes</source>
        <translation>Workspace 字节数</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>There are no operators.</source>
        <translation>没有算子。</translation>
    </message>
    <message>
        <source>Integrity</source>
        <translation>完整性</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>%1, but the host is %2</source>
        <translation>%1，但 Host 为 %2</translation>
    </message>
    <message>
        <source>Launch order</source>
        <translation>启动顺序</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1, cut short</source>
        <translation>%1，已截断</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Embedded kernels</source>
        <translation>内嵌内核</translation>
    </message>
    <message>
        <source>%1 of model %2</source>
        <translation>模型 %2 的%1</translation>
    </message>
    <message>
        <source>Model of %1</source>
        <translation>离线模型：%1</translation>
    </message>
    <message>
        <source>Model for %1: %2</source>
        <translation>%1 的离线模型：%2</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>ATC version</source>
        <translation>ATC 版本</translation>
    </message>
    <message>
        <source>Operator package</source>
        <translation>算子包</translation>
    </message>
    <message>
        <source>Compiler version</source>
        <translation>编译器版本</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>%1, of which weights %2</source>
        <translation>%1，其中权重 %2</translation>
    </message>
    <message>
        <source>Kernel integrity</source>
        <translation>内核完整性</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>%1-bit tables</source>
        <translation>%1 位分区表</translation>
    </message>
    <message>
        <source>%1 models</source>
        <translation>%1 个模型</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Nested model %1</source>
        <translation>嵌套模型 %1</translation>
    </message>
    <message>
        <source>set at launch</source>
        <translation>启动时设置</translation>
    </message>
    <message>
        <source>would load it</source>
        <translation>可以加载</translation>
    </message>
    <message>
        <source>would refuse it: %1</source>
        <translation>会拒绝加载：%1</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Filled before launch</source>
        <translation>启动前初始化</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>The pack lists no parameters.</source>
        <translation>内核包未列出参数。</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Workspace</translation>
    </message>
    <message>
        <source>Kernel list</source>
        <translation>内核列表</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Tiling key</source>
        <translation>TilingKey</translation>
    </message>
    <message>
        <source>Cube : vector</source>
        <translation>Cube : Vector</translation>
    </message>
    <message>
        <source>Deterministic</source>
        <translation>确定性计算</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>其他键</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>魔数</translation>
    </message>
    <message>
        <source>set by the tiling key</source>
        <translation>由 TilingKey 决定</translation>
    </message>
    <message>
        <source>Tiling data</source>
        <translation>Tiling 数据</translation>
    </message>
    <message>
        <source>Global workspace</source>
        <translation>全局 Workspace</translation>
    </message>
    <message>
        <source>%1 in %2, for overflow checks</source>
        <translation>%1，位于 %2，用于溢出检测</translation>
    </message>
    <message>
        <source>Knowledge bank hit</source>
        <translation>命中知识库</translation>
    </message>
    <message>
        <source>Batch bind only</source>
        <translation>仅绑定 Batch 轴</translation>
    </message>
    <message>
        <source>Mode in first argument</source>
        <translation>模式位于首个参数</translation>
    </message>
    <message>
        <source>Argument remap</source>
        <translation>参数重映射</translation>
    </message>
    <message>
        <source>Ascend pack</source>
        <translation>昇腾内核包</translation>
    </message>
    <message>
        <source>AKG CPU pack</source>
        <translation>AKG CPU 内核包</translation>
    </message>
    <message>
        <source>AKG CUDA pack</source>
        <translation>AKG CUDA 内核包</translation>
    </message>
    <message>
        <source>Kernel pack</source>
        <translation>内核包</translation>
    </message>
    <message>
        <source>missing binary</source>
        <translation>缺少二进制</translation>
    </message>
    <message>
        <source>unreadable binary</source>
        <translation>二进制无法读取</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>均不可</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>Recorded SHA-256</source>
        <translation>记录的 SHA-256</translation>
    </message>
    <message>
        <source>Actual SHA-256</source>
        <translation>实际的 SHA-256</translation>
    </message>
    <message>
        <source>version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>dynamic parameter</source>
        <translation>动态参数</translation>
    </message>
    <message>
        <source>optional parameter</source>
        <translation>可选参数</translation>
    </message>
    <message>
        <source>runtime information</source>
        <translation>运行时信息</translation>
    </message>
    <message>
        <source>kernel type</source>
        <translation>内核类型</translation>
    </message>
    <message>
        <source>cross-core sync</source>
        <translation>核间同步</translation>
    </message>
    <message>
        <source>cube : vector</source>
        <translation>Cube : Vector</translation>
    </message>
    <message>
        <source>argument diagnostics</source>
        <translation>参数诊断信息</translation>
    </message>
    <message>
        <source>TIK kernel</source>
        <translation>TIK 内核</translation>
    </message>
    <message>
        <source>UB size</source>
        <translation>UB 大小</translation>
    </message>
    <message>
        <source>stack size</source>
        <translation>栈大小</translation>
    </message>
    <message>
        <source>SIMT stack size</source>
        <translation>SIMT 栈大小</translation>
    </message>
    <message>
        <source>early start</source>
        <translation>提前启动</translation>
    </message>
    <message>
        <source>AIV type</source>
        <translation>AIV 类型</translation>
    </message>
    <message>
        <source>deterministic</source>
        <translation>确定性计算</translation>
    </message>
    <message>
        <source>function entry</source>
        <translation>函数入口</translation>
    </message>
    <message>
        <source>block count</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>schedule mode</source>
        <translation>调度模式</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>节</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>There are no sections.</source>
        <translation>没有节。</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>节</translation>
    </message>
    <message>
        <source>There are no symbols.</source>
        <translation>没有符号。</translation>
    </message>
    <message>
        <source>Ascend records</source>
        <translation>昇腾记录</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Text, %1</source>
        <translation>文本，%1</translation>
    </message>
    <message>
        <source>Bytes of no known format, %1</source>
        <translation>未知格式的字节，%1</translation>
    </message>
    <message>
        <source>Lies in</source>
        <translation>所在位置</translation>
    </message>
    <message>
        <source>%1, from byte %2</source>
        <translation>%1，自字节 %2 起</translation>
    </message>
    <message>
        <source>ELF binary for %1, %2</source>
        <translation>%1 的 ELF 二进制，%2</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>文件头</translation>
    </message>
    <message>
        <source>%1-bit, %2, type %3, machine 0x%4, flags 0x%5, entry 0x%6</source>
        <translation>%1 位，%2，类型 %3，架构 0x%4，标志 0x%5，入口 0x%6</translation>
    </message>
    <message>
        <source>little-endian</source>
        <translation>小端</translation>
    </message>
    <message>
        <source>big-endian</source>
        <translation>大端</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>image %1, %2 %3</source>
        <translation>图像 %1，%2 %3</translation>
    </message>
    <message>
        <source>the same memory as %1</source>
        <translation>与 %1 为同一块内存</translation>
    </message>
    <message>
        <source>tensor %1, %2 with its padding</source>
        <translation>张量 %1，含填充共 %2</translation>
    </message>
    <message>
        <source>buffer %1, %2</source>
        <translation>缓冲区 %1，%2</translation>
    </message>
    <message>
        <source>local memory, %1</source>
        <translation>局部内存，%1</translation>
    </message>
    <message>
        <source>tensor %1 as %2</source>
        <translation>张量 %1，用作%2</translation>
    </message>
    <message>
        <source>sampler %1, %2, %3</source>
        <translation>采样器 %1，%2，%3</translation>
    </message>
    <message>
        <source>normalized coordinates</source>
        <translation>归一化坐标</translation>
    </message>
    <message>
        <source>pixel coordinates</source>
        <translation>像素坐标</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>bytes %1</source>
        <translation>字节 %1</translation>
    </message>
    <message>
        <source>Dispatches</source>
        <translation>下发</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>the driver&apos;s</source>
        <translation>由驱动决定</translation>
    </message>
    <message>
        <source>Changed since the first slice</source>
        <translation>相对首个切片的变化</translation>
    </message>
    <message>
        <source>Global offset</source>
        <translation>全局偏移</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation>下发</translation>
    </message>
    <message>
        <source>The kernel takes no arguments.</source>
        <translation>此内核没有参数。</translation>
    </message>
    <message>
        <source>global %1, local left to the driver</source>
        <translation>全局 %1，局部由驱动决定</translation>
    </message>
    <message>
        <source>global %1, local %2</source>
        <translation>全局 %1，局部 %2</translation>
    </message>
    <message>
        <source>%1: the window is empty, so nothing is launched</source>
        <translation>%1：窗口为空，不会启动</translation>
    </message>
    <message>
        <source>%1: %2 dispatches of %3</source>
        <translation>%1：下发 %2 次，每次%3</translation>
    </message>
    <message>
        <source>%1: %2 dispatches</source>
        <translation>%1：下发 %2 次</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>启动次数</translation>
    </message>
    <message>
        <source>Launches from %1 to %2: %3</source>
        <translation>耗时 %1 至 %2 的启动次数：%3</translation>
    </message>
    <message>
        <source>median and its interval</source>
        <translation>中位数及其置信区间</translation>
    </message>
    <message>
        <source>Samples in order</source>
        <translation>样本序列</translation>
    </message>
    <message>
        <source>Launch; one in %1 is drawn</source>
        <translation>启动序号；每 %1 次绘出一次</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>耗时（%1）</translation>
    </message>
    <message>
        <source>Launch %1: %2</source>
        <translation>第 %1 次启动：%2</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Dispatch timeline</source>
        <translation>下发时间线</translation>
    </message>
    <message>
        <source>A timeline needs sound timestamps from the device.</source>
        <translation>时间线需要设备提供可靠的时间戳。</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Operations for each byte, by the launch&apos;s count</source>
        <translation>每字节运算次数（按启动配置的计数）</translation>
    </message>
    <message>
        <source>GFLOP/s</source>
        <translation>GFLOP/s</translation>
    </message>
    <message>
        <source>The device&apos;s peaks could not be measured.</source>
        <translation>未能测出设备峰值。</translation>
    </message>
    <message>
        <source>%1: %2 at %3 operations for each byte</source>
        <translation>%1：%2，每字节 %3 次运算</translation>
    </message>
    <message>
        <source>memory, %1</source>
        <translation>内存，%1</translation>
    </message>
    <message>
        <source>cache, %1</source>
        <translation>缓存，%1</translation>
    </message>
    <message>
        <source>compute, %1</source>
        <translation>算力，%1</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Profile, oldest first</source>
        <translation>历次性能分析（由旧到新）</translation>
    </message>
    <message>
        <source>Each profile of this kernel is kept here.</source>
        <translation>此内核的每次性能分析都保存在这里。</translation>
    </message>
    <message>
        <source>%1 on %2, %3</source>
        <translation>%1，设备 %2，%3</translation>
    </message>
    <message>
        <source>Median (%1)</source>
        <translation>中位数（%1）</translation>
    </message>
    <message>
        <source>%1, until the interval was within 2%</source>
        <translation>%1 个，采至置信区间小于 2%</translation>
    </message>
    <message>
        <source>%1, until the budget ran out; the machine may be busy</source>
        <translation>%1 个，采至预算用尽；机器可能正忙</translation>
    </message>
    <message>
        <source>%1, as asked</source>
        <translation>%1 个，按指定数量</translation>
    </message>
    <message>
        <source>hot caches</source>
        <translation>热缓存</translation>
    </message>
    <message>
        <source>cold caches</source>
        <translation>冷缓存</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>groups of up to %1, best a multiple of %2; this driver does not tell the memory</source>
        <translation>工作组最大为 %1，宜为 %2 的倍数；此驱动不报告内存用量</translation>
    </message>
    <message>
        <source>%1 local and %2 private memory; groups of up to %3, best a multiple of %4</source>
        <translation>局部内存 %1，私有内存 %2；工作组最大为 %3，宜为 %4 的倍数</translation>
    </message>
    <message>
        <source>%1 registers; %2</source>
        <translation>%1 个寄存器；%2</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>%1 and %2, by the launch&apos;s counts</source>
        <translation>%1 和 %2（按启动配置的计数）</translation>
    </message>
    <message>
        <source>%1 by the launch&apos;s count; %2 by its buffers&apos; sizes</source>
        <translation>%1（按启动配置的计数）；%2（按缓冲区大小）</translation>
    </message>
    <message>
        <source>these are the host&apos;s times, because the device&apos;s timestamps are wrong</source>
        <translation>设备时间戳有误，这些是主机测得的时间</translation>
    </message>
    <message>
        <source>under 8 samples, the interval is only their range</source>
        <translation>样本少于 8 个，区间仅为其最小值到最大值</translation>
    </message>
    <message>
        <source>under 20 µs, launch overhead is much of the time</source>
        <translation>耗时不足 20 µs，启动开销占比较大</translation>
    </message>
    <message>
        <source>Source digest</source>
        <translation>源码摘要</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>有误</translation>
    </message>
    <message>
        <source>as expected</source>
        <translation>符合预期</translation>
    </message>
    <message>
        <source>nothing expected</source>
        <translation>未设预期值</translation>
    </message>
    <message>
        <source>Median %1 (%2)</source>
        <translation>中位数 %1（%2）</translation>
    </message>
    <message>
        <source>%1, but it wrote outside a buffer</source>
        <translation>%1，但写入越出了缓冲区</translation>
    </message>
    <message>
        <source>%1, but the output is wrong</source>
        <translation>%1，但输出有误</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>准备耗时</translation>
    </message>
    <message>
        <source>build %1, first launch %2</source>
        <translation>构建 %1，首次启动 %2</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Median by the host&apos;s clock</source>
        <translation>主机时钟的中位数</translation>
    </message>
    <message>
        <source>Resources of %1</source>
        <translation>%1 的资源</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>profiles from different times are no fair test of a small difference</source>
        <translation>不同时间采集的性能数据不足以判定微小差异</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>置信区间</translation>
    </message>
    <message>
        <source>Profile the kernel to start its history.</source>
        <translation>对内核做一次性能分析，即可开始记录历史。</translation>
    </message>
    <message>
        <source>%1 and %2 at best</source>
        <translation>峰值为 %1 和 %2</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>算力</translation>
    </message>
    <message>
        <source>%1 of single-precision multiply-adds</source>
        <translation>%1（单精度乘加）</translation>
    </message>
    <message>
        <source>A null binary differs from everything, even from another null binary.</source>
        <translation>空（null）二进制与任何值都不同，即使对方也是空二进制。</translation>
    </message>
    <message>
        <source>A dynamic tensor needs one range for each dimension, fixed ones too, or it serves nothing.</source>
        <translation>动态 shape 张量的每个维度（包括固定维度）都需要一个范围，否则无法满足任何请求。</translation>
    </message>
    <message>
        <source>On a dynamic tensor only the ranges count: this one leaves out the entry&apos;s own size.</source>
        <translation>动态 shape 张量只看范围：此范围不含条目自身的尺寸。</translation>
    </message>
    <message>
        <source>The ranges would allow this size, but GE ignores them unless the shape has a -1.</source>
        <translation>范围本可容纳此尺寸，但 shape 中没有 -1 时 GE 会忽略范围。</translation>
    </message>
    <message>
        <source>Only -1 or -2 in the stored shape makes a tensor dynamic; anywhere else it is a plain number.</source>
        <translation>只有存储 shape 中的 -1 或 -2 才表示动态 shape；在其他位置只是普通数值。</translation>
    </message>
    <message>
        <source>GE never reads a request&apos;s ranges, and takes its -1 or -2 as a plain number.</source>
        <translation>GE 从不读取请求的范围，并把请求中的 -1 或 -2 当作普通数值。</translation>
    </message>
    <message>
        <source>No size lies in this range; only -1 stands for no upper limit.</source>
        <translation>此范围不含任何尺寸；只有 -1 表示无上限。</translation>
    </message>
    <message>
        <source>A size of 0 is a plain number, so a range from 1 refuses an empty tensor.</source>
        <translation>尺寸 0 是普通数值，因此从 1 开始的范围不接受空张量。</translation>
    </message>
    <message>
        <source>The shape [-2] serves any rank, but not any type or format.</source>
        <translation>shape [-2] 可匹配任意维数，但不能匹配任意数据类型或排布格式。</translation>
    </message>
    <message>
        <source>GE neither broadcasts nor drops dimensions of size 1.</source>
        <translation>GE 既不广播，也不去除尺寸为 1 的维度。</translation>
    </message>
    <message>
        <source>The formats print alike in GE&apos;s logs, but differ in C0.</source>
        <translation>这两种排布格式在 GE 日志中显示相同，但 C0 不同。</translation>
    </message>
    <message>
        <source>Floats are compared by their bits, so 0.0 and -0.0 differ.</source>
        <translation>浮点数按位比较，因此 0.0 与 -0.0 不同。</translation>
    </message>
    <message>
        <source>A fixed dimension differs, but on a dynamic tensor only its range counts.</source>
        <translation>有一个固定维度不同，但动态 shape 张量只看其范围。</translation>
    </message>
    <message>
        <source>The origin shapes differ, but on a dynamic tensor only their rank counts.</source>
        <translation>原始 shape 不同，但动态 shape 张量只看其维数。</translation>
    </message>
    <message>
        <source>An attribute&apos;s lists are nested differently, but GE flattens them.</source>
        <translation>某个属性的列表嵌套方式不同，但 GE 会将其展平。</translation>
    </message>
    <message>
        <source>The outputs differ, but they are no part of GE&apos;s key.</source>
        <translation>输出不同，但输出不属于 GE 的缓存键。</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>字节 %1</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>No problems on this page.</source>
        <translation>此页面没有问题。</translation>
    </message>
    <message>
        <source>Ran in %1, and the output is right</source>
        <translation>运行耗时 %1，输出正确</translation>
    </message>
    <message>
        <source>Ran in %1; the launch expects no output</source>
        <translation>运行耗时 %1；启动配置未设预期输出</translation>
    </message>
    <message>
        <source>Ran in %1, but wrote outside a buffer</source>
        <translation>运行耗时 %1，但写入越出了缓冲区</translation>
    </message>
    <message>
        <source>Ran in %1, but the output is wrong</source>
        <translation>运行耗时 %1，但输出有误</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>The launch has no buffers.</source>
        <translation>启动配置中没有缓冲区。</translation>
    </message>
    <message>
        <source>The package has no operator %1</source>
        <translation>算子包中没有算子 %1</translation>
    </message>
    <message>
        <source>The package has %1, but not with this signature</source>
        <translation>算子包中有 %1，但没有此签名</translation>
    </message>
    <message>
        <source>%1, by static key</source>
        <translation>%1（按静态键匹配）</translation>
    </message>
    <message>
        <source>%1: %2, not %3</source>
        <translation>%1：%2，而非 %3</translation>
    </message>
    <message>
        <source>Simplified key</source>
        <translation>简化键</translation>
    </message>
    <message>
        <source>Static key</source>
        <translation>静态键</translation>
    </message>
    <message>
        <source>Similar names</source>
        <translation>相似名称</translation>
    </message>
    <message>
        <source>Binaries</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Nearest signatures</source>
        <translation>最接近的签名</translation>
    </message>
    <message>
        <source>It takes</source>
        <translation>其要求</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>host tiling</source>
        <translation>Host 侧 Tiling</translation>
    </message>
    <message>
        <source>device tiling</source>
        <translation>Device 侧 Tiling</translation>
    </message>
    <message>
        <source>auto-fusion</source>
        <translation>自动融合</translation>
    </message>
    <message>
        <source>custom operators</source>
        <translation>自定义算子</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>not ELF</source>
        <translation>非 ELF</translation>
    </message>
    <message>
        <source>There are no libraries.</source>
        <translation>没有库。</translation>
    </message>
    <message>
        <source>There are no kernels.</source>
        <translation>没有内核。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>归档项</translation>
    </message>
    <message>
        <source>Taken from</source>
        <translation>取自</translation>
    </message>
    <message>
        <source>The store is empty. Add a file to it.</source>
        <translation>归档为空。请添加文件。</translation>
    </message>
    <message>
        <source>would refuse it</source>
        <translation>会拒绝加载</translation>
    </message>
    <message>
        <source>Built for</source>
        <translation>目标架构</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>The map needs results with different values.</source>
        <translation>热力图需要参数取值不同的结果。</translation>
    </message>
    <message>
        <source>The best result at each tile; lighter is faster. At red tiles nothing worked.</source>
        <translation>每格显示其最佳结果；颜色越浅越快。红色格中没有可用的结果。</translation>
    </message>
    <message>
        <source>The best result at each tile; lighter is faster.</source>
        <translation>每格显示其最佳结果；颜色越浅越快。</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>未尝试</translation>
    </message>
    <message>
        <source>does not build</source>
        <translation>构建失败</translation>
    </message>
    <message>
        <source>cannot launch</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Best so far: %1</source>
        <translation>目前最佳：%1</translation>
    </message>
    <message>
        <source>Nothing beats the untuned launch, at %1</source>
        <translation>没有比未调优启动（%1）更快的参数组合</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最佳：%1</translation>
    </message>
    <message>
        <source>%1 times faster than untuned (%2 to %3), at %4</source>
        <translation>速度为未调优时的 %1 倍（%2 至 %3），达到 %4</translation>
    </message>
    <message>
        <source>Best: %1, which is not clearly faster than untuned</source>
        <translation>最佳：%1，但并未明显快于未调优时</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>%1 finalists cannot be told apart; an idle machine or a larger problem may separate them</source>
        <translation>%1 个入围组合难分高下；使用空闲的机器或增大问题规模或可区分</translation>
    </message>
    <message>
        <source>%1 finalists are within 5% of each other</source>
        <translation>%1 个入围组合相差不到 5%</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>%1 times slower</source>
        <translation>耗时为 %1 倍</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>%1; untuned</source>
        <translation>%1；未调优</translation>
    </message>
    <message>
        <source>Finalists</source>
        <translation>入围组合</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>对比结果</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>参数组合</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>dropped after one launch</source>
        <translation>启动一次后即放弃</translation>
    </message>
    <message>
        <source>untuned</source>
        <translation>未调优</translation>
    </message>
    <message>
        <source>Each configuration gets a row when it has been tried.</source>
        <translation>每个参数组合尝试后都会在此列出一行。</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>目前最佳</translation>
    </message>
    <message>
        <source>Configurations tried</source>
        <translation>已尝试的参数组合</translation>
    </message>
    <message>
        <source>No configuration has worked yet.</source>
        <translation>尚无可用的参数组合。</translation>
    </message>
    <message>
        <source>local size left to the driver</source>
        <translation>局部大小由驱动决定</translation>
    </message>
    <message>
        <source>local %1</source>
        <translation>局部 %1</translation>
    </message>
    <message>
        <source>No configuration was tried</source>
        <translation>未尝试任何参数组合</translation>
    </message>
    <message>
        <source>No configuration works</source>
        <translation>没有可用的参数组合</translation>
    </message>
    <message>
        <source>No configuration has worked yet</source>
        <translation>尚无可用的参数组合</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>已尝试</translation>
    </message>
    <message>
        <source>To use one</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>give a launch its key as config_id, and this file as local_from</source>
        <translation>在启动配置中将 config_id 设为该行的键，将 local_from 设为此文件</translation>
    </message>
    <message>
        <source>Batch modifier</source>
        <translation>批大小修正值</translation>
    </message>
    <message>
        <source>The file has no rows.</source>
        <translation>文件中没有数据行。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误元素</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>实际值</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期值</translation>
    </message>
    <message>
        <source>The wrong elements lie past the part that is shown. Save the buffers to see them.</source>
        <translation>错误元素位于显示范围之外。请保存缓冲区后查看。</translation>
    </message>
    <message>
        <source>Red tiles hold wrong elements.</source>
        <translation>红色格中含有错误元素。</translation>
    </message>
    <message>
        <source>A tile stands for %1 x %2 elements, and shows its first, or its first wrong one.</source>
        <translation>每格代表 %1 x %2 个元素，显示其中第一个元素或第一个错误元素。</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 elements are shown.</source>
        <translation>共 %2 个元素，仅显示前 %1 个。</translation>
    </message>
    <message>
        <source>Element in its row of %1</source>
        <translation>行内位置（每行 %1 个元素）</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 为 %2，应为 %3</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>the .npy header has no %1</source>
        <translation>.npy 文件头缺少 %1</translation>
    </message>
    <message>
        <source>the .npy header has a shape that cannot be read</source>
        <translation>.npy 文件头中的 shape 无法读取</translation>
    </message>
    <message>
        <source>is not a .npy file; write one with numpy.save</source>
        <translation>不是 .npy 文件；请用 numpy.save 生成</translation>
    </message>
    <message>
        <source>holds values of type %1, which no buffer has</source>
        <translation>其中的值为 %1 类型，缓冲区不支持该类型</translation>
    </message>
    <message>
        <source>a match fails here, but the log lacks the call before it</source>
        <translation>此处匹配失败，但日志中缺少之前的调用</translation>
    </message>
    <message>
        <source>this call cannot be read</source>
        <translation>无法读取此调用</translation>
    </message>
    <message>
        <source>the shape &quot;%1&quot; is not whole numbers with commas between; a spreadsheet may have changed it, so use the profiler&apos;s own file</source>
        <translation>shape“%1”不是以逗号分隔的整数；它可能被电子表格软件改动过，请使用性能分析工具的原始文件</translation>
    </message>
    <message>
        <source>the row has %1 shapes, %2 types and %3 formats</source>
        <translation>此行有 %1 个 shape、%2 个数据类型和 %3 个排布格式</translation>
    </message>
    <message>
        <source>the row has %1 fields, but the head row has %2</source>
        <translation>此行有 %1 个字段，但表头有 %2 个</translation>
    </message>
    <message>
        <source>this oneDNN log has no create lines, so it says nothing about the cache. Record it with ONEDNN_VERBOSE=2 (DNNL_VERBOSE=2 before version 2.5), or ONEDNN_VERBOSE=profile_create from 3.2 on.</source>
        <translation>此 oneDNN 日志没有 create 行，无法反映缓存情况。请用 ONEDNN_VERBOSE=2 采集（2.5 之前的版本用 DNNL_VERBOSE=2），3.2 起也可用 ONEDNN_VERBOSE=profile_create。</translation>
    </message>
    <message>
        <source>a descriptor</source>
        <translation>描述符</translation>
    </message>
    <message>
        <source>%1: atc lists %2, but then refuses it; write %3</source>
        <translation>%1：atc 虽列出了 %2，却不接受它；请写成 %3</translation>
    </message>
    <message>
        <source>a type that atc takes, such as float16 or int32</source>
        <translation>atc 支持的数据类型（如 float16 或 int32）</translation>
    </message>
    <message>
        <source>a format that atc takes, such as ND or NC1HWC0</source>
        <translation>atc 支持的数据排布格式（如 ND 或 NC1HWC0）</translation>
    </message>
    <message>
        <source>%1: atc lists %2, but then refuses it</source>
        <translation>%1：atc 虽列出了 %2，却不接受它</translation>
    </message>
    <message>
        <source>the shape [-2] stands alone, and takes no ranges</source>
        <translation>shape [-2] 只能单独使用，且不带范围</translation>
    </message>
    <message>
        <source>one [lowest, highest] for each of the %1 unknown dimensions</source>
        <translation>每个未知维度（共 %1 个）各一个 [下限, 上限]</translation>
    </message>
    <message>
        <source>an absent input has both the type UNDEFINED and the format RESERVED</source>
        <translation>缺省的输入须同时使用类型 UNDEFINED 和格式 RESERVED</translation>
    </message>
    <message>
        <source>a data type, such as DT_FLOAT16</source>
        <translation>数据类型（如 DT_FLOAT16）</translation>
    </message>
    <message>
        <source>atc --singleop has no %1</source>
        <translation>atc --singleop 不支持 %1</translation>
    </message>
    <message>
        <source>an entry of %1 is left out: %2</source>
        <translation>已略去 %1 的一个条目：%2</translation>
    </message>
    <message>
        <source>an entry of %1 is written without its constants and scope</source>
        <translation>%1 的一个条目写出时未包含其常量和作用域</translation>
    </message>
    <message>
        <source>a trace is limited to %1 requests</source>
        <translation>调用记录最多 %1 次请求</translation>
    </message>
    <message>
        <source>%1 more lines cannot be read</source>
        <translation>另有 %1 行无法读取</translation>
    </message>
    <message>
        <source>holds no descriptors to replay. Logs, profiles, models, op packages and packs with a .info file have them.</source>
        <translation>没有可回放的描述符。日志、性能数据、模型、算子包和带 .info 文件的内核包才有描述符。</translation>
    </message>
    <message>
        <source>an exact cache takes no ranges; these entries only show how the sizes vary</source>
        <translation>精确匹配的缓存不支持范围；这些条目仅用于说明尺寸如何变化</translation>
    </message>
    <message>
        <source>this is not a kernel pack, a store, a model, a trace, a kernel source, a launch, a profile, tuning results or a workspace</source>
        <translation>不是内核包、归档、模型、调用记录、内核源码、启动配置、性能数据、调优结果或工作区</translation>
    </message>
    <message>
        <source>holds no descriptor</source>
        <translation>不含描述符</translation>
    </message>
    <message>
        <source>holds %1 descriptors; choose one as %2#0 or %2#NAME</source>
        <translation>含有 %1 个描述符；请用 %2#0 或 %2#NAME 的形式选择一个</translation>
    </message>
    <message>
        <source>has no descriptor named %1; its numbers are 0 to %2</source>
        <translation>没有名为 %1 的描述符；可用编号为 0 到 %2</translation>
    </message>
    <message>
        <source>there is no such file, and it is not a descriptor such as Add(f16[8,64])</source>
        <translation>没有此文件，它也不是 Add(f16[8,64]) 这样的描述符</translation>
    </message>
    <message>
        <source>holds no kernel or library that can be read</source>
        <translation>不含可读取的内核或库</translation>
    </message>
    <message>
        <source>%1 kernels or libraries fit; name one as NAME, VENDOR/NAME or #NUMBER</source>
        <translation>有 %1 个内核或库符合；请用 NAME、VENDOR/NAME 或 #NUMBER 指定一个</translation>
    </message>
    <message>
        <source>unsaved work cannot be restored, and is kept in this file: %1</source>
        <translation>未保存的工作无法恢复，已保留在此文件中：%1</translation>
    </message>
    <message>
        <source>atc would refuse this file: %1</source>
        <translation>atc 会拒绝此文件：%1</translation>
    </message>
    <message>
        <source>this is not a Kernelscope workspace</source>
        <translation>不是 Kernelscope 工作区</translation>
    </message>
    <message>
        <source>a workspace is limited to %1 bytes</source>
        <translation>工作区最多 %1 字节</translation>
    </message>
    <message>
        <source>Misses of %1</source>
        <translation>%1 的未命中</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Nothing could be replayed</source>
        <translation>没有可回放的内容</translation>
    </message>
    <message>
        <source>Trying: %1; %2</source>
        <translation>正在试用：%1；%2</translation>
    </message>
    <message>
        <source>Compare %1</source>
        <translation>比较 %1</translation>
    </message>
    <message>
        <source>Now type or choose the request.</source>
        <translation>请再输入或选择请求。</translation>
    </message>
    <message>
        <source>Now type or choose the entry.</source>
        <translation>请再输入或选择条目。</translation>
    </message>
    <message>
        <source>Type or choose two descriptors to see whether the entry serves the request.</source>
        <translation>输入或选择两个描述符，查看条目能否满足请求。</translation>
    </message>
    <message>
        <source>Type or choose a descriptor first.</source>
        <translation>请先输入或选择描述符。</translation>
    </message>
    <message>
        <source>Choose a Descriptor</source>
        <translation>选择描述符</translation>
    </message>
    <message>
        <source>Outputs are not compared.</source>
        <translation>不比较输出。</translation>
    </message>
    <message>
        <source>Select in %1</source>
        <translation>在 %1 中选择</translation>
    </message>
    <message>
        <source>The call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>%1 cannot be written</source>
        <translation>无法写入 %1</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>正在处理</translation>
    </message>
    <message>
        <source>Cancelled before it was done.</source>
        <translation>已在完成前取消。</translation>
    </message>
    <message>
        <source>%1 no longer exists. This page shows it as it was.</source>
        <translation>%1 已不存在。此页面显示的是之前的内容。</translation>
    </message>
    <message>
        <source>%1 has changed on disk. This page shows it as it was.</source>
        <translation>磁盘上的 %1 已改动。此页面显示的是之前的内容。</translation>
    </message>
    <message>
        <source>Files written to %1: %2</source>
        <translation>已写入 %1 的文件数：%2</translation>
    </message>
    <message>
        <source>Kernels of %1</source>
        <translation>%1 的内核</translation>
    </message>
    <message>
        <source>The files are overrides now.</source>
        <translation>这些文件已成为覆盖项。</translation>
    </message>
    <message>
        <source>Copied: %1
Only a dev-mode build of oneDNN reads it. Export again and restart the application after each edit.</source>
        <translation>已复制：%1
只有以开发模式构建的 oneDNN 才会读取它。每次修改后请重新导出并重启应用。</translation>
    </message>
    <message>
        <source>Wrote %1; apply it with patch -p1 in %2</source>
        <translation>已写入 %1；请在 %2 中用 patch -p1 应用</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>目前：%1</translation>
    </message>
    <message>
        <source>This folder holds OpenCL kernels.</source>
        <translation>此文件夹中有 OpenCL 内核。</translation>
    </message>
    <message>
        <source>The bytes here start at %1 and end before %2.</source>
        <translation>此处的字节从 %1 开始，到 %2 之前结束。</translation>
    </message>
    <message>
        <source>Byte %1 (0x%2)</source>
        <translation>字节 %1（0x%2）</translation>
    </message>
    <message>
        <source>%1: %2 = %3</source>
        <translation>%1：%2 = %3</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>%1 的副本</translation>
    </message>
    <message>
        <source>A so-store to write; no original is changed</source>
        <translation>待写入的 SO 归档；原文件不会改动</translation>
    </message>
    <message>
        <source>A kernel store to write; no original is changed</source>
        <translation>待写入的内核归档；原文件不会改动</translation>
    </message>
    <message>
        <source>Put the cursor on an #include line first.</source>
        <translation>请先将光标置于 #include 行。</translation>
    </message>
    <message>
        <source>%1 is not found. Add its folder to the build options, with -I.</source>
        <translation>找不到 %1。请用 -I 将其文件夹加入构建选项。</translation>
    </message>
    <message>
        <source>The kernel does not build</source>
        <translation>内核构建失败</translation>
    </message>
    <message>
        <source>The kernel crashed</source>
        <translation>内核崩溃</translation>
    </message>
    <message>
        <source>The kernel timed out</source>
        <translation>内核超时</translation>
    </message>
    <message>
        <source>There is no device to run on</source>
        <translation>没有可用于运行的设备</translation>
    </message>
    <message>
        <source>That cannot be done yet</source>
        <translation>暂时无法执行此操作</translation>
    </message>
    <message>
        <source>The launch cannot run</source>
        <translation>启动配置无法运行</translation>
    </message>
    <message>
        <source>Cancelled. The kernel was stopped.</source>
        <translation>已取消。内核已终止。</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Your edit still overrides it.</source>
        <translation>磁盘上的 %1 已改动。你的编辑稿仍覆盖着它。</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and was read again.</source>
        <translation>磁盘上的 %1 已改动，已重新读取。</translation>
    </message>
    <message>
        <source>The launch now has the tensors of %1. Check its sizes and scalars.</source>
        <translation>启动配置已采用 %1 的张量。请检查其中的大小和标量。</translation>
    </message>
    <message>
        <source>The check could not finish</source>
        <translation>检查未能完成</translation>
    </message>
    <message>
        <source>A checked run can name the line.</source>
        <translation>运行检查可定位到行。</translation>
    </message>
    <message>
        <source>The first and the last work-group take far less time.</source>
        <translation>只运行首尾两个工作组会快得多。</translation>
    </message>
    <message>
        <source>Before the edit</source>
        <translation>编辑之前</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中位数 %1</translation>
    </message>
    <message>
        <source>The preprocessed text</source>
        <translation>预处理文本</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>生成工具</translation>
    </message>
    <message>
        <source>the system&apos;s cpp, so the driver&apos;s own macros stay as they are</source>
        <translation>系统的 cpp，因此驱动自带的宏保持原样</translation>
    </message>
    <message>
        <source>The built binary, of %1</source>
        <translation>构建出的二进制，%1</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示范围</translation>
    </message>
    <message>
        <source>its first %1; Save writes all of it</source>
        <translation>前 %1；“保存”会写出全部内容</translation>
    </message>
    <message>
        <source>A/B compares your override with the original. Change the source first, or switch its override on.</source>
        <translation>A/B 对比的是覆盖项与原版。请先修改源码，或启用其覆盖项。</translation>
    </message>
    <message>
        <source>No launch yet</source>
        <translation>尚无启动配置</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Stopped. The results so far are saved.</source>
        <translation>已停止。目前的结果已保存。</translation>
    </message>
    <message>
        <source>Tuning %1</source>
        <translation>调优 %1</translation>
    </message>
    <message>
        <source>Not tuned yet</source>
        <translation>尚未调优</translation>
    </message>
    <message>
        <source>%1 now has %2, as an edit in the workspace.</source>
        <translation>%1 已采用 %2，作为编辑稿保存在工作区中。</translation>
    </message>
    <message>
        <source>it is a pipe, an image array or a buffer image</source>
        <translation>它是管道、图像数组或缓冲区图像</translation>
    </message>
    <message>
        <source>it is an image of a packed, sRGB or depth format</source>
        <translation>它是打包、sRGB 或深度格式的图像</translation>
    </message>
    <message>
        <source>it is a device queue</source>
        <translation>它是设备端队列</translation>
    </message>
    <message>
        <source>its program came as a binary. If that is from a cache, refuse binaries (--refuse-binaries), or empty the cache.</source>
        <translation>其程序以二进制形式加载。若来自缓存，请拒绝二进制（--refuse-binaries）或清空缓存。</translation>
    </message>
    <message>
        <source>its memory (%1 MiB) is past the budget</source>
        <translation>其内存（%1 MiB）超出保存上限</translation>
    </message>
    <message>
        <source>its memory cannot be read: OpenCL error %1</source>
        <translation>无法读取其内存：OpenCL 错误 %1</translation>
    </message>
    <message>
        <source>its memory cannot be written: %1</source>
        <translation>无法写入其内存数据：%1</translation>
    </message>
    <message>
        <source>After --, the program and its arguments; or, without -o, a capture to show</source>
        <translation>-- 之后为程序及其参数；不带 -o 时为要显示的捕获</translation>
    </message>
    <message>
        <source>The folder to record into. The exit status is the program&apos;s</source>
        <translation>记录到此文件夹。退出状态即程序的退出状态</translation>
    </message>
    <message>
        <source>Save only NAME&apos;s launches, or with NAME:INDEX that one launch, counted from 0</source>
        <translation>只保存 NAME 的启动；NAME:INDEX 表示其中一次，从 0 计数</translation>
    </message>
    <message>
        <source>MiB of memory to save. Default: 1024</source>
        <translation>最多保存多少 MiB 内存。默认：1024</translation>
    </message>
    <message>
        <source>Record builds and times, and save no launch</source>
        <translation>只记录构建和耗时，不保存启动</translation>
    </message>
    <message>
        <source>Turn down the program&apos;s cached binaries, so that it builds from source</source>
        <translation>拒绝程序缓存的二进制，使其从源码构建</translation>
    </message>
    <message>
        <source>Write the timeline to this file, for Perfetto</source>
        <translation>将时间线写入此文件，供 Perfetto 使用</translation>
    </message>
    <message>
        <source>%1 takes a number from 0 to %2</source>
        <translation>%1 应为 0 到 %2 之间的数</translation>
    </message>
    <message>
        <source>builds: %1; launches: %2, of which saved: %3. See them with: kernelscope-cli capture %4</source>
        <translation>构建：%1；启动：%2，已保存：%3。查看方式：kernelscope-cli capture %4</translation>
    </message>
    <message>
        <source>name a capture to show, or record one with: capture -o DIR -- PROGRAM...</source>
        <translation>请指定要显示的捕获，或这样记录一个：capture -o DIR -- PROGRAM...</translation>
    </message>
    <message>
        <source>The results of tune --shard</source>
        <translation>tune --shard 的结果</translation>
    </message>
    <message>
        <source>The results file to write</source>
        <translation>要写入的结果文件</translation>
    </message>
    <message>
        <source>Also use this host&apos;s devices of the same model; &quot;local&quot; is this machine</source>
        <translation>同时使用该主机上同型号的设备；&quot;local&quot; 表示本机</translation>
    </message>
    <message>
        <source>I/N: search only the Ith of N parts, for merge to join</source>
        <translation>I/N：只搜索 N 份中的第 I 份，之后用 merge 合并</translation>
    </message>
    <message>
        <source>Join the results of a tuning&apos;s shards</source>
        <translation>合并一次调优各分片的结果</translation>
    </message>
    <message>
        <source>Use the devices of this host, through ssh</source>
        <translation>通过 ssh 使用该主机的设备</translation>
    </message>
    <message>
        <source>holds settings of version %1, from a newer Kernelscope. They are left as they are, and this window remembers none.</source>
        <translation>其中是版本 %1 的设置，来自更新的 Kernelscope。该文件保持不变，本窗口不会保存任何设置。</translation>
    </message>
    <message>
        <source>the quote %1 is not closed</source>
        <translation>引号 %1 未闭合</translation>
    </message>
    <message>
        <source>its program is linked from sources with different options</source>
        <translation>其程序由选项不同的多份源码链接而成</translation>
    </message>
    <message>
        <source>the override does not build with the program&apos;s options: %1</source>
        <translation>覆盖项无法用该程序的选项构建：%1</translation>
    </message>
    <message>
        <source>the override of %1 was built, but never used in a launch</source>
        <translation>%1 的覆盖项已构建，但从未被启动</translation>
    </message>
    <message>
        <source>the override was never used: the program built no kernel named %1</source>
        <translation>覆盖项从未被使用：程序没有构建名为 %1 的内核</translation>
    </message>
    <message>
        <source>a launch of %1 was not saved: %2</source>
        <translation>%1 的一次启动未保存：%2</translation>
    </message>
    <message>
        <source>launches that were not saved, as they were past the budget of %1 MiB: %2. Raise it (--budget), or choose kernels (--kernel).</source>
        <translation>因超出 %1 MiB 的上限而未保存的启动：%2。请提高上限（--budget）或指定内核（--kernel）。</translation>
    </message>
    <message>
        <source>has inputs but no expect: the program ended first, or the outputs could not be kept</source>
        <translation>有输入但没有 expect：程序提前结束，或输出未能保存</translation>
    </message>
    <message>
        <source>the chosen launch %1 never came; launches of that kernel, counted from 0: %2</source>
        <translation>指定的启动 %1 没有发生；该内核的启动次数（从 0 计数）：%2</translation>
    </message>
    <message>
        <source>the recording stopped early, as it could not be written: %1</source>
        <translation>记录因无法写入而提前停止：%1</translation>
    </message>
    <message>
        <source>the recording was not closed: it is still running, was killed, or has filled the disk</source>
        <translation>记录未正常结束：仍在运行、已被终止，或磁盘已满</translation>
    </message>
    <message>
        <source>is damaged from here on</source>
        <translation>从此处起已损坏</translation>
    </message>
    <message>
        <source>Reading the capture</source>
        <translation>正在读取捕获</translation>
    </message>
    <message>
        <source>is cut here</source>
        <translation>在此处被截断</translation>
    </message>
    <message>
        <source>is a journal of version %1, from a newer Kernelscope; this one reads up to %2</source>
        <translation>是版本 %1 的捕获日志，来自更新的 Kernelscope；本程序最高支持版本 %2</translation>
    </message>
    <message>
        <source>a capture is limited to %1 launches and %2 processes</source>
        <translation>一个捕获最多包含 %1 次启动和 %2 个进程</translation>
    </message>
    <message>
        <source>is not a capture, which has %1 and the folder %2</source>
        <translation>不是捕获；捕获应包含 %1 和文件夹 %2</translation>
    </message>
    <message>
        <source>a launch is chosen as NAME or NAME:INDEX, not as &quot;%1&quot;</source>
        <translation>启动应写作 NAME 或 NAME:INDEX，而不是“%1”</translation>
    </message>
    <message>
        <source>the OpenCL loader takes no layer whose path has a colon; move Kernelscope</source>
        <translation>OpenCL 加载器不接受路径含冒号的层；请移动 Kernelscope</translation>
    </message>
    <message>
        <source>the capture layer is missing; install Kernelscope again</source>
        <translation>缺少捕获层；请重新安装 Kernelscope</translation>
    </message>
    <message>
        <source>has a %1 that is no capture&apos;s; choose another folder</source>
        <translation>其中的 %1 不属于任何捕获；请选择其他文件夹</translation>
    </message>
    <message>
        <source>the capture that was in this folder is now in %1</source>
        <translation>此文件夹中原有的捕获已移至 %1</translation>
    </message>
    <message>
        <source>%1. What is missing is written when the capture is next opened.</source>
        <translation>%1。缺少的内容将在下次打开该捕获时写入。</translation>
    </message>
    <message>
        <source>this edit spells out no kernel, so the program does not get it; it keeps its own headers</source>
        <translation>此编辑稿没有直接定义内核，因此不会传给程序；程序仍使用自己的头文件</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>正在运行 %1</translation>
    </message>
    <message>
        <source>Writing launch files</source>
        <translation>正在写入启动文件</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no host name; give one as ssh takes it, such as user@host or ssh://host:2222, and put options into ~/.ssh/config</source>
        <translation>“%1”不是主机名；请按 ssh 的写法给出，如 user@host 或 ssh://host:2222，选项请写入 ~/.ssh/config</translation>
    </message>
    <message>
        <source>the link to %1 was lost: %2</source>
        <translation>与 %1 的连接已断开：%2</translation>
    </message>
    <message>
        <source>ssh cannot log in to %1: %2
It must work without a prompt: run &quot;ssh %1&quot; once to accept the host&apos;s key, and keep your own key in an agent.</source>
        <translation>ssh 无法登录 %1：%2
登录必须无需输入：请先运行一次“ssh %1”以接受主机密钥，并将自己的密钥加入 agent。</translation>
    </message>
    <message>
        <source>%1 has no Oclgrind; install the package oclgrind there, or check on this machine</source>
        <translation>%1 上没有 Oclgrind；请在该主机安装软件包 oclgrind，或在本机检查</translation>
    </message>
    <message>
        <source>must lie inside a buffer</source>
        <translation>必须位于缓冲区之内</translation>
    </message>
    <message>
        <source>name a program to run</source>
        <translation>请指定要运行的程序</translation>
    </message>
    <message>
        <source>is not a folder</source>
        <translation>不是文件夹</translation>
    </message>
    <message>
        <source>is no program that can be run; one in the current folder is named as ./NAME</source>
        <translation>不是可运行的程序；当前文件夹中的程序应写作 ./NAME</translation>
    </message>
    <message>
        <source>devices that share this tuning: %1</source>
        <translation>参与本次调优的设备数：%1</translation>
    </message>
    <message>
        <source>holds another program&apos;s results, which cannot be merged</source>
        <translation>其中是其他程序的结果，无法合并</translation>
    </message>
    <message>
        <source>holds results of another source or launch than %1</source>
        <translation>其中的结果与 %1 来自不同的源码或启动配置</translation>
    </message>
    <message>
        <source>a shard is I/N with I up to N, such as 2/8, not &quot;%1&quot;</source>
        <translation>分片应写作 I/N 且 I 不大于 N，如 2/8，而不是“%1”</translation>
    </message>
    <message>
        <source>configurations without a result: %1 of %2. A shard is missing or unfinished, or had a budget.</source>
        <translation>%2 个参数组合中有 %1 个没有结果。有分片缺失、未完成或设置了预算。</translation>
    </message>
    <message>
        <source>resuming the tuning from this file tries what is left, and times the fastest side by side</source>
        <translation>从此文件继续调优，会尝试剩余的参数组合，并对最快的几个交替计时</translation>
    </message>
    <message>
        <source>%1
The results so far are in %2, and the tuning resumes from them.</source>
        <translation>%1
已有的结果保存在 %2，可从中继续调优。</translation>
    </message>
    <message>
        <source>not saved: %1</source>
        <translation>未保存：%1</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Device time</source>
        <translation>设备耗时</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Launch file</source>
        <translation>启动文件</translation>
    </message>
    <message>
        <source>The program launched no kernel.</source>
        <translation>程序没有启动任何内核。</translation>
    </message>
    <message>
        <source>By options and sizes</source>
        <translation>按选项和大小</translation>
    </message>
    <message>
        <source>built</source>
        <translation>已构建</translation>
    </message>
    <message>
        <source>compiled</source>
        <translation>已编译</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>已链接</translation>
    </message>
    <message>
        <source>from a binary</source>
        <translation>来自二进制</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>已覆盖</translation>
    </message>
    <message>
        <source>built again</source>
        <translation>重复构建</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>构建日志</translation>
    </message>
    <message>
        <source>The program built nothing.</source>
        <translation>程序没有进行任何构建。</translation>
    </message>
    <message>
        <source>Nothing was recorded</source>
        <translation>没有记录到任何内容</translation>
    </message>
    <message>
        <source>No kernel was launched</source>
        <translation>没有启动任何内核</translation>
    </message>
    <message>
        <source>%1 takes %2 of %3 on the device, in %4</source>
        <translation>%1 占设备总耗时 %3 的 %2，共 %4</translation>
    </message>
    <message>
        <source>%1, taking %2</source>
        <translation>%1 次，耗时 %2</translation>
    </message>
    <message>
        <source>%1; built again: %2, losing %3</source>
        <translation>%1；重复构建 %2 次，浪费 %3</translation>
    </message>
    <message>
        <source>Ended with</source>
        <translation>结束方式</translation>
    </message>
    <message>
        <source>%1, of which saved: %2</source>
        <translation>%1 次，已保存 %2 次</translation>
    </message>
    <message>
        <source>%1; refused by the driver: %2</source>
        <translation>%1；被驱动拒绝 %2 次</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>builds</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>other kernels</source>
        <translation>其他内核</translation>
    </message>
    <message>
        <source>built again with the same source and options; keep the first program</source>
        <translation>以相同的源码和选项重复构建；请保留第一次构建的程序</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>No OpenCL device</source>
        <translation>没有 OpenCL 设备</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>正在查找设备…</translation>
    </message>
    <message>
        <source>On all %1 devices</source>
        <translation>使用全部 %1 个设备</translation>
    </message>
    <message>
        <source>there is no OpenCL loader. Install ocl-icd-libopencl1, and a driver such as pocl-opencl-icd.</source>
        <translation>没有 OpenCL 加载器。请安装 ocl-icd-libopencl1 以及 pocl-opencl-icd 等驱动。</translation>
    </message>
    <message>
        <source>launch file %1 may expect the wrong output: its launch could not be waited for, so a later command may have run before the output was read</source>
        <translation>启动文件 %1 的预期输出可能有误：无法等待该次启动，后续命令可能在读取输出之前就已执行</translation>
    </message>
    <message>
        <source>was not used, as %1 has replaced the source that holds its kernel; put both changes into one file</source>
        <translation>未被使用，因为 %1 已替换了其内核所在的源码；请将两处改动写入同一个文件</translation>
    </message>
    <message>
        <source>replaces a whole source, but lacks these of its kernels: %1</source>
        <translation>会替换整份源码，但缺少其中的这些内核：%1</translation>
    </message>
    <message>
        <source>launches without a time: %1, the first of them of %2. They failed, or the program ended without having waited for them.</source>
        <translation>没有耗时的启动：%1 次，其中第一次属于 %2。它们执行失败，或程序未等待它们就结束了。</translation>
    </message>
    <message>
        <source>may not build: its source includes a header that a macro names, and such headers are not saved</source>
        <translation>可能无法构建：其源码包含了由宏命名的头文件，而这类头文件不会被保存</translation>
    </message>
    <message>
        <source>a reply from %1 is garbled, so the link was closed</source>
        <translation>来自 %1 的回复是乱码，连接已关闭</translation>
    </message>
    <message>
        <source>not timed</source>
        <translation>未计时</translation>
    </message>
    <message>
        <source>the name of a .npy file</source>
        <translation>.npy 文件的名称</translation>
    </message>
    <message>
        <source>%1 has changed on disk, so nothing was saved. Save Workspace As can replace it.</source>
        <translation>%1 已在磁盘上更改，因此未保存。可用“工作区另存为”替换它。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>may not build: only the first %1 headers of a source are saved</source>
        <translation>可能无法构建：只保存源码的前 %1 个头文件</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>损坏</translation>
    </message>
    <message>
        <source>.ascend.meta type</source>
        <translation>.ascend.meta 类型</translation>
    </message>
    <message>
        <source>.ascend.meta length</source>
        <translation>.ascend.meta 长度</translation>
    </message>
    <message>
        <source>.ascend.meta value</source>
        <translation>.ascend.meta 值</translation>
    </message>
    <message>
        <source>partition table</source>
        <translation>分区表</translation>
    </message>
    <message>
        <source>a store is limited to %1 items</source>
        <translation>SO 归档最多包含 %1 项</translation>
    </message>
    <message>
        <source>cannot be found, as its path is not valid UTF-8; rename it</source>
        <translation>无法找到，因为其路径不是有效的 UTF-8；请重命名</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON 不支持注释</translation>
    </message>
    <message>
        <source>remove the code fence around it</source>
        <translation>请去掉外层的代码块标记</translation>
    </message>
    <message>
        <source>remove the comma before this bracket</source>
        <translation>请删除此括号前的逗号</translation>
    </message>
    <message>
        <source>text takes plain double quotes</source>
        <translation>文本须使用半角双引号</translation>
    </message>
    <message>
        <source>this is full-width punctuation or a special space</source>
        <translation>此处是全角标点或特殊空格</translation>
    </message>
    <message>
        <source>JSON has no NaN or Infinity</source>
        <translation>JSON 不支持 NaN 或 Infinity</translation>
    </message>
    <message>
        <source>write true, false or null, in lower case</source>
        <translation>请使用小写的 true、false 或 null</translation>
    </message>
    <message>
        <source>cannot be written, as its path is not valid UTF-8; rename it, or choose another place</source>
        <translation>无法写入，因为其路径不是有效的 UTF-8；请重命名或另选位置</translation>
    </message>
    <message>
        <source>exists</source>
        <translation>存在</translation>
    </message>
    <message>
        <source>the .npy version</source>
        <translation>.npy 版本</translation>
    </message>
    <message>
        <source>the .npy header</source>
        <translation>.npy 文件头</translation>
    </message>
    <message>
        <source>the .npy data</source>
        <translation>.npy 数据</translation>
    </message>
    <message>
        <source>this JSON is read with the files beside it, so name its file instead</source>
        <translation>此 JSON 需要与同目录的文件一起读取，请改为指定其文件名</translation>
    </message>
    <message>
        <source>What if: the program&apos;s input sizes are rounded up to multiples of this, or to pow2</source>
        <translation>假设：程序的输入尺寸向上取整到此数的倍数，或取 pow2</translation>
    </message>
    <message>
        <source>The size that --pad rounds up, as the answer names it. Default: all</source>
        <translation>--pad 要取整的尺寸，名称以结果为准。默认：全部</translation>
    </message>
    <message>
        <source>--pad-size needs --pad</source>
        <translation>--pad-size 需要 --pad</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>ge or mindspore: each pack that it would refuse is an error</source>
        <translation>ge 或 mindspore：其会拒绝加载的每个内核包都算作错误</translation>
    </message>
    <message>
        <source>is named for two outputs; choose another name</source>
        <translation>被同时指定为两个输出；请换一个名称</translation>
    </message>
    <message>
        <source>Say why the requests of a trace miss, and how to fix it</source>
        <translation>说明跟踪中的请求为何未命中，以及如何解决</translation>
    </message>
    <message>
        <source>out of memory, or over the limit on threads</source>
        <translation>内存不足，或线程数超过上限</translation>
    </message>
    <message>
        <source>the log cuts its calls short; ASCEND_GLOBAL_LOG_LEVEL=0 logs them whole</source>
        <translation>日志截断了它的调用；ASCEND_GLOBAL_LOG_LEVEL=0 会完整记录</translation>
    </message>
    <message>
        <source>a tensor is in host memory, which a singleop file cannot say</source>
        <translation>有张量位于主机内存，singleop 文件无法表示</translation>
    </message>
    <message>
        <source>an input is a constant, whose value is not known here</source>
        <translation>有输入是常量，其值在此未知</translation>
    </message>
    <message>
        <source>it has constants or a scope, which a singleop file would lose</source>
        <translation>它带有常量或作用域，singleop 文件会丢失这些内容</translation>
    </message>
    <message>
        <source>its calls set a storage format, and atc records none in a model</source>
        <translation>它的调用设置了存储格式，而 atc 不在模型中记录存储格式</translation>
    </message>
    <message>
        <source>Trying fixes</source>
        <translation>正在尝试对策</translation>
    </message>
    <message>
        <source>the size %1 cannot be padded alone, since this trace shows no independent sizes</source>
        <translation>无法单独填充尺寸 %1，因为此跟踪没有显示出独立尺寸</translation>
    </message>
    <message>
        <source>this trace has no size named %1; its sizes are: %2</source>
        <translation>此跟踪没有名为 %1 的尺寸；它的尺寸有：%2</translation>
    </message>
    <message>
        <source>capacity and aging are ignored: compiled files do not say in which order they were used</source>
        <translation>已忽略容量和老化：编译产物不记录使用顺序</translation>
    </message>
    <message>
        <source>the partition capacity is ignored: this trace compiles no partitions</source>
        <translation>已忽略分区容量：此跟踪没有编译任何分区</translation>
    </message>
    <message>
        <source>the worker was killed from outside (%1), by a person, a job scheduler or a lack of memory</source>
        <translation>工作进程被外部终止（%1），可能是人为操作、作业调度器或内存不足所致</translation>
    </message>
    <message>
        <source>cannot be read, so it cannot be compared</source>
        <translation>无法读取，因此无法比较</translation>
    </message>
    <message>
        <source>%1 and %2 stand for one folder; compare their models instead</source>
        <translation>%1 和 %2 代表同一个文件夹；请改为比较它们的模型</translation>
    </message>
    <message>
        <source>neither %1 nor %2 holds a kernel pack, store or model, and only those can be compared</source>
        <translation>%1 和 %2 中都没有内核包、归档或模型，而只有这些才能比较</translation>
    </message>
    <message>
        <source>%1 should be %2, but is %3</source>
        <translation>%1 应为%2，实际为 %3</translation>
    </message>
    <message>
        <source>exists and is not an exported override; choose another folder</source>
        <translation>已存在且不是导出的覆盖项；请另选文件夹</translation>
    </message>
    <message>
        <source>PoCL cannot write to its cache folder %1 (%2). Make the home folder writable, or set POCL_CACHE_DIR to a folder that is.</source>
        <translation>PoCL 无法写入其缓存文件夹 %1（%2）。请将主文件夹设为可写，或将 POCL_CACHE_DIR 设为可写的文件夹。</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>this comment has no */ at its end</source>
        <translation>此注释末尾缺少 */</translation>
    </message>
    <message>
        <source>cannot be written, as it is not a regular file</source>
        <translation>无法写入，因为它不是普通文件</translation>
    </message>
    <message>
        <source>exists and is not a saved tuning; choose another name</source>
        <translation>已存在且不是已保存的调优结果；请换一个名称</translation>
    </message>
    <message>
        <source>holds results that would be lost; choose another name</source>
        <translation>其中的结果将会丢失；请换一个名称</translation>
    </message>
    <message>
        <source>%1 refused by GE</source>
        <translation>GE 拒绝加载 %1 个</translation>
    </message>
    <message>
        <source>%1 refused by MindSpore</source>
        <translation>MindSpore 拒绝加载 %1 个</translation>
    </message>
    <message>
        <source>%1 would refuse it: %2</source>
        <translation>%1 会拒绝加载：%2</translation>
    </message>
    <message>
        <source>New shapes over time</source>
        <translation>新形状随时间的分布</translation>
    </message>
    <message>
        <source>%1 from %2 to %3: %4</source>
        <translation>%2 至 %3 的%1：%4</translation>
    </message>
    <message>
        <source>Sizes that vary</source>
        <translation>变化的尺寸</translation>
    </message>
    <message>
        <source>No cause is about a size.</source>
        <translation>没有与尺寸有关的原因。</translation>
    </message>
    <message>
        <source>Sizes that vary in %1</source>
        <translation>%1 中变化的尺寸</translation>
    </message>
    <message>
        <source>%1 from size %2: %3</source>
        <translation>尺寸 %2 起的%1：%3</translation>
    </message>
    <message>
        <source>the first of its type</source>
        <translation>该类型的第一个</translation>
    </message>
    <message>
        <source>this build of the library has no cache</source>
        <translation>此版本的库没有缓存</translation>
    </message>
    <message>
        <source>described like another, so they differ in what these files do not record</source>
        <translation>描述与另一个相同，因此差别在于这些文件未记录的内容</translation>
    </message>
    <message>
        <source>The packs, stores and models are the same, but other files differ</source>
        <translation>内核包、归档和模型相同，但其他文件有差异</translation>
    </message>
    <message>
        <source>This source shows no cache to fix. To try ranges all the same, use What If or --with-ranges.</source>
        <translation>此来源没有显示可优化的缓存。若仍要尝试范围，请使用“假设”或 --with-ranges。</translation>
    </message>
    <message>
        <source>Neither ranges, nor capacity, nor padding would save a miss.</source>
        <translation>范围、容量和填充都不能减少未命中。</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>对策</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>对策</translation>
    </message>
    <message>
        <source>new shape</source>
        <translation>新形状</translation>
    </message>
    <message>
        <source>seen before</source>
        <translation>已出现过</translation>
    </message>
    <message>
        <source>Built kernels: %1; distinct descriptors: %2</source>
        <translation>已构建的内核：%1；不同的描述符：%2</translation>
    </message>
    <message>
        <source>Simulated: the entries serve %1 of %2 kernels</source>
        <translation>模拟：这些条目可服务 %2 个内核中的 %1 个</translation>
    </message>
    <message>
        <source>The model is already compiled: nothing misses</source>
        <translation>模型已经编译：没有未命中</translation>
    </message>
    <message>
        <source>A model holds the kernels of its operators. To list them, open the model, or run kernelscope-cli inspect on it.</source>
        <translation>模型自带其算子的内核。要列出它们，请打开该模型，或对它运行 kernelscope-cli inspect。</translation>
    </message>
    <message>
        <source>Every launch in a kernel table ran. A miss here only means that these entries lack its kernel.</source>
        <translation>内核表中的每次启动都已运行。此处的未命中只表示这些条目中没有它的内核。</translation>
    </message>
    <message>
        <source>These files do not say how often or in what order they were used. Each is compared with the nearest of those listed before it.</source>
        <translation>这些文件不记录使用的次数和顺序。每个文件都与排在它之前的最接近者比较。</translation>
    </message>
    <message>
        <source>capacity %1 (recorded)</source>
        <translation>容量 %1（已记录）</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>%1, each with a cache of its own; the counts are sums</source>
        <translation>%1 个，各有自己的缓存；计数为总和</translation>
    </message>
    <message>
        <source>%1 of %2 miss</source>
        <translation>%2 个中有 %1 个未命中</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>原语</translation>
    </message>
    <message>
        <source>Cheap misses</source>
        <translation>低开销的未命中</translation>
    </message>
    <message>
        <source>%1 reused a cached kernel, %2 a nested primitive and %3 a stored blob</source>
        <translation>%1 个复用了缓存的内核，%2 个复用了嵌套原语，%3 个复用了已存储的二进制块</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Independent sizes</source>
        <translation>独立尺寸</translation>
    </message>
    <message>
        <source>%1; inferred</source>
        <translation>%1；推断所得</translation>
    </message>
    <message>
        <source>Padding adds</source>
        <translation>填充的代价</translation>
    </message>
    <message>
        <source>%1 (a rough estimate: no repeating steps were found)</source>
        <translation>%1（粗略估计：未找到重复的步骤）</translation>
    </message>
    <message>
        <source>Nearest entries</source>
        <translation>最接近的条目</translation>
    </message>
    <message>
        <source>approximate for %1 of the misses, since so many fields vary; hits and misses are exact</source>
        <translation>变化的字段太多，有 %1 次未命中的结果是近似的；命中数和未命中数是精确的</translation>
    </message>
    <message>
        <source>New shapes</source>
        <translation>新形状</translation>
    </message>
    <message>
        <source>Largest group</source>
        <translation>最大的一组</translation>
    </message>
    <message>
        <source>First fix</source>
        <translation>首选对策</translation>
    </message>
    <message>
        <source>Raise the partition cache&apos;s capacity to %1</source>
        <translation>将分区缓存的容量提高到 %1</translation>
    </message>
    <message>
        <source>the varying sizes</source>
        <translation>变化的尺寸</translation>
    </message>
    <message>
        <source>Pad %1 to powers of two, for %2</source>
        <translation>将 %1 填充到 2 的幂，%2</translation>
    </message>
    <message>
        <source>Pad %1 to multiples of %2, for %3</source>
        <translation>将 %1 填充到 %2 的倍数，%3</translation>
    </message>
    <message>
        <source>%1 more elements</source>
        <translation>元素增加 %1</translation>
    </message>
    <message>
        <source>%1 more multiply-adds</source>
        <translation>乘加运算增加 %1</translation>
    </message>
    <message>
        <source>%1, of which %2 are unexplained</source>
        <translation>%1，其中 %2 次无法解释</translation>
    </message>
    <message>
        <source>blockDim (so 0 blocks)</source>
        <translation>blockDim（因此核数为 0）</translation>
    </message>
    <message>
        <source>every workspace</source>
        <translation>所有 Workspace</translation>
    </message>
    <message>
        <source>would load it, but drop %1</source>
        <translation>可以加载，但会丢弃 %1</translation>
    </message>
    <message>
        <source>GE refuses it</source>
        <translation>GE 拒绝加载</translation>
    </message>
    <message>
        <source>MindSpore refuses it</source>
        <translation>MindSpore 拒绝加载</translation>
    </message>
    <message>
        <source>GE and MindSpore refuse it</source>
        <translation>GE 和 MindSpore 都拒绝加载</translation>
    </message>
    <message>
        <source>MindSpore in part</source>
        <translation>MindSpore（部分）</translation>
    </message>
    <message>
        <source>This index does not list %1</source>
        <translation>此索引未列出 %1</translation>
    </message>
    <message>
        <source>This index lists %1, but not with this signature</source>
        <translation>此索引列出了 %1，但没有此签名</translation>
    </message>
    <message>
        <source>%1, for aclnn only</source>
        <translation>%1（仅限 aclnn）</translation>
    </message>
    <message>
        <source>Found by</source>
        <translation>查找方</translation>
    </message>
    <message>
        <source>aclnn only</source>
        <translation>仅限 aclnn</translation>
    </message>
    <message>
        <source>finds none, as the index gives no key for this signature</source>
        <translation>找不到，因为索引没有给出此签名的键</translation>
    </message>
    <message>
        <source>Only binary_info_config.json was read, and it leaves out some operators and signatures. Try a folder that also holds each operator&apos;s own index.</source>
        <translation>只读取了 binary_info_config.json，而它未收录部分算子和签名。请改用同时包含各算子自身索引的文件夹。</translation>
    </message>
    <message>
        <source>element %1 is %2, which a buffer of %3 cannot hold</source>
        <translation>元素 %1 为 %2，%3 缓冲区无法容纳</translation>
    </message>
    <message>
        <source>this line is cut short, so only its start is compared; ASCEND_GLOBAL_LOG_LEVEL=0 logs it whole</source>
        <translation>此行被截断，因此只比较其开头；ASCEND_GLOBAL_LOG_LEVEL=0 会完整记录</translation>
    </message>
    <message>
        <source>this model&apos;s line cannot be read</source>
        <translation>无法读取此模型的日志行</translation>
    </message>
    <message>
        <source>this create line does not end in a time: it is cut, mixed with other output, or wrapped by a terminal. Redirect the output to a file.</source>
        <translation>此 create 行的末尾不是时间：它被截断、混入了其他输出，或被终端折行。请将输出重定向到文件。</translation>
    </message>
    <message>
        <source>several processes wrote this log at once, and nothing tells their lines apart. The counts hold, but causes and fixes may be wrong. Tag the lines with mpirun --tag-output, mpiexec -prepend-rank, srun --label or torchrun --tee 3.</source>
        <translation>多个进程同时写入了此日志，且无法区分各自的行。计数仍然正确，但原因和对策可能有误。请用 mpirun --tag-output、mpiexec -prepend-rank、srun --label 或 torchrun --tee 3 为各行加上标记。</translation>
    </message>
    <message>
        <source>no oneDNN version line starts a process here, so this goes on from the file before</source>
        <translation>此处没有标志进程开始的 oneDNN 版本行，因此视为上一个文件的延续</translation>
    </message>
    <message>
        <source>only an input can be absent; an output needs a type and a format</source>
        <translation>只有输入可以缺省；输出需要类型和格式</translation>
    </message>
    <message>
        <source>the log does not say the type of %1&apos;s attribute %2; it is written as %3, and serves no call if it is a float</source>
        <translation>日志未说明 %1 的属性 %2 的类型；它被写为 %3，若实际是浮点数则无法服务任何调用</translation>
    </message>
    <message>
        <source>this operator text ends before its first tensor; copy all of the line</source>
        <translation>此算子文本在第一个张量之前就结束了；请复制整行</translation>
    </message>
    <message>
        <source>a report of Kernelscope&apos;s</source>
        <translation>由 Kernelscope 生成的报告</translation>
    </message>
    <message>
        <source>a file of suggested entries</source>
        <translation>建议条目文件</translation>
    </message>
    <message>
        <source>a timeline of Kernelscope&apos;s</source>
        <translation>由 Kernelscope 生成的时间线</translation>
    </message>
    <message>
        <source>a saved tuning</source>
        <translation>已保存的调优结果</translation>
    </message>
    <message>
        <source>a T4 export of Kernelscope&apos;s</source>
        <translation>由 Kernelscope 导出的 T4 结果</translation>
    </message>
    <message>
        <source>a tuner file</source>
        <translation>调优器文件</translation>
    </message>
    <message>
        <source>a binary that an OpenCL driver built</source>
        <translation>由 OpenCL 驱动构建的二进制</translation>
    </message>
    <message>
        <source>a workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>a kernel source or a launch</source>
        <translation>内核源码或启动配置</translation>
    </message>
    <message>
        <source>a patch</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>a table that Kernelscope exported</source>
        <translation>由 Kernelscope 导出的表格</translation>
    </message>
    <message>
        <source>a PNG or PDF file</source>
        <translation>图像文件（PNG 或 PDF）</translation>
    </message>
    <message>
        <source>a store</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>the source records no attributes; add each operator&apos;s before you build these entries</source>
        <translation>来源没有记录属性；构建这些条目之前，请补上每个算子的属性</translation>
    </message>
    <message>
        <source>Wrote %1; simulated misses with it: %2</source>
        <translation>已写入 %1；使用它时模拟的未命中数：%2</translation>
    </message>
    <message>
        <source>%1; entries left out: %2; attribute types guessed: %3</source>
        <translation>%1；略去的条目：%2；猜测的属性类型：%3</translation>
    </message>
    <message>
        <source>a terminal wrapped these lines at %1 columns, and they are joined again. To be safe, send the program&apos;s output straight to a file.</source>
        <translation>终端在第 %1 列折断了这些行，现已重新拼接。为稳妥起见，请将程序的输出直接写入文件。</translation>
    </message>
    <message>
        <source>Trying a what-if; the figures are simulated</source>
        <translation>正在尝试假设；数字均为模拟所得</translation>
    </message>
    <message>
        <source>has replaced different sources that define %1; to replace only one, edit its file in a capture, or name that file: --override SOURCE=PATH</source>
        <translation>替换了多份定义 %1 的不同源码；若只想替换一份，请编辑捕获中的对应文件，或指定该文件：--override SOURCE=PATH</translation>
    </message>
    <message>
        <source>Do not verify again on random values where the data is degenerate</source>
        <translation>数据退化时，不再用随机值复验</translation>
    </message>
    <message>
        <source>Take the text and the launches of this variant</source>
        <translation>采用此变体的文本和启动配置</translation>
    </message>
    <message>
        <source>Keep the text and its launches as a variant of this name</source>
        <translation>将文本及其启动配置保存为此名称的变体</translation>
    </message>
    <message>
        <source>NAME=PATH: the file replaces the source that defines the kernel NAME. In place of NAME, a source file may be given</source>
        <translation>NAME=PATH：用该文件替换定义内核 NAME 的源码。NAME 也可以是源文件</translation>
    </message>
    <message>
        <source>the override was never used: the program built no source with the text that it was made from</source>
        <translation>覆盖项从未被使用：程序没有构建与其原始文本相同的源码</translation>
    </message>
    <message>
        <source>atol %1 and rtol %2</source>
        <translation>atol %1 和 rtol %2</translation>
    </message>
    <message>
        <source>the compiler stopped early, so there may be more errors</source>
        <translation>编译器提前停止，可能还有其他错误</translation>
    </message>
    <message>
        <source>the override names the file %1, which is no source of this launch</source>
        <translation>覆盖项指定的文件 %1 不是此启动配置的源码</translation>
    </message>
    <message>
        <source>the text of this override has never built here, so oneDNN may fail on it</source>
        <translation>此覆盖项的文本从未在本机构建成功，oneDNN 可能因此出错</translation>
    </message>
    <message>
        <source>%1. Elements that B writes and the original leaves unwritten or unchanged: %2</source>
        <translation>%1。B 写入而原版未写入或未改动的元素：%2</translation>
    </message>
    <message>
        <source>the two launches start from different data</source>
        <translation>两个启动配置的初始数据不同</translation>
    </message>
    <message>
        <source>finite values of %1 become NaN</source>
        <translation>%1 的有限值变成了 NaN</translation>
    </message>
    <message>
        <source>two runs differ: %1</source>
        <translation>两次运行的结果不一致：%1</translation>
    </message>
    <message>
        <source>it matches on the launch&apos;s own data, but not with random values in %1: %2</source>
        <translation>在启动配置自身的数据上一致，但 %1 取随机值时不一致：%2</translation>
    </message>
    <message>
        <source>%1 of %2 elements are past %3, but by no more than rounding explains; the worst error is %4, and %5 would pass</source>
        <translation>%2 个元素中有 %1 个超出了 %3，但均在舍入误差范围内；最大误差为 %4，改用 %5 即可通过</translation>
    </message>
    <message>
        <source>only one of this and %1 was verified on perturbed data</source>
        <translation>此文件与 %1 中只有一个经过了扰动数据的验证</translation>
    </message>
    <message>
        <source>its results were verified on other data, perturbed or not; they are now in %1</source>
        <translation>其中的结果在验证时的扰动设置不同，现已移至 %1</translation>
    </message>
    <message>
        <source>The output differs by the size of rounding, so it was not timed</source>
        <translation>输出存在舍入误差量级的差异，因此未计时</translation>
    </message>
    <message>
        <source>The original leaves elements unwritten that B writes, so it was not timed</source>
        <translation>B 写入了原版未写入的元素，因此未计时</translation>
    </message>
    <message>
        <source>The output is wrong on random data, so it was not timed</source>
        <translation>在随机数据上输出有误，因此未计时</translation>
    </message>
    <message>
        <source>sizes for the original that cover the whole problem, written in terms of a define</source>
        <translation>用宏定义表示原版的尺寸，使其覆盖整个问题</translation>
    </message>
    <message>
        <source>switching Perturb off (--no-perturb), if the kernel is meant only for such data</source>
        <translation>若内核只用于此类数据，可关闭“扰动”（--no-perturb）</translation>
    </message>
    <message>
        <source>Original (A)</source>
        <translation>原版（A）</translation>
    </message>
    <message>
        <source>Variant (B)</source>
        <translation>变体（B）</translation>
    </message>
    <message>
        <source>Each A/B of an override is kept here, with its source and its launch.</source>
        <translation>覆盖项的每次 A/B 对比都会连同源码和启动配置保存在这里。</translation>
    </message>
    <message>
        <source>Degenerate data</source>
        <translation>退化数据</translation>
    </message>
    <message>
        <source>%1: nearly all the same value, which can hide a wrong index or skipped work</source>
        <translation>%1：几乎全是同一个值，可能掩盖错误的索引或被跳过的计算</translation>
    </message>
    <message>
        <source>Second check</source>
        <translation>复验</translation>
    </message>
    <message>
        <source>with random values in %1</source>
        <translation>%1 取随机值</translation>
    </message>
    <message>
        <source>dropped, as the original is no reference on random values: %1</source>
        <translation>已放弃，因为原版在随机值上不能作为参照：%1</translation>
    </message>
    <message>
        <source>Ran in %1, but the output is past its tolerance, by the size of rounding</source>
        <translation>运行耗时 %1，但输出因舍入误差超出了容差</translation>
    </message>
    <message>
        <source>Every error is of the size of rounding.</source>
        <translation>所有误差均在舍入误差范围内。</translation>
    </message>
    <message>
        <source>%1 passes with %2.</source>
        <translation>%1 使用 %2 即可通过。</translation>
    </message>
    <message>
        <source>The original keeps the sizes, options and defines that it had before your edit.</source>
        <translation>原版沿用编辑之前的尺寸、选项和宏定义。</translation>
    </message>
    <message>
        <source>evicted, at an inferred capacity of %1</source>
        <translation>已淘汰，推断的容量为 %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 或更大</translation>
    </message>
    <message>
        <source>Cannot tell: the text is cut short, and nothing before the cut differs. ASCEND_GLOBAL_LOG_LEVEL=0 logs it whole.</source>
        <translation>无法判断：文本被截断，且截断处之前没有差异。ASCEND_GLOBAL_LOG_LEVEL=0 会完整记录。</translation>
    </message>
    <message>
        <source>After, simulated</source>
        <translation>之后（模拟）</translation>
    </message>
    <message>
        <source>%1, summed over %2 processes</source>
        <translation>%1，为 %2 个进程的总和</translation>
    </message>
    <message>
        <source>capacity %1 (inferred from the outcomes)</source>
        <translation>容量 %1（由结果推断）</translation>
    </message>
    <message>
        <source>capacity %1 (inferred from the outcomes; %2 is simulated)</source>
        <translation>容量 %1（由结果推断；按 %2 模拟）</translation>
    </message>
    <message>
        <source>%1, and missing from the figures below</source>
        <translation>%1，下方的数字不含这些</translation>
    </message>
    <message>
        <source>cannot be read to its end: %1</source>
        <translation>无法读到末尾：%1</translation>
    </message>
    <message>
        <source>exists and is not a launch of %1 from the same source; choose another name</source>
        <translation>已存在，且不是来自同一源文件的 %1 的启动文件；请另选名称</translation>
    </message>
    <message>
        <source>has comments of its own, which would be lost; choose another name</source>
        <translation>含有自己的注释，这些注释会丢失；请另选名称</translation>
    </message>
    <message>
        <source>%1: no init, and so all zeros, which hides a kernel that ignores it</source>
        <translation>%1：没有 init，因此全为零，忽略它的内核不会被发现</translation>
    </message>
    <message>
        <source>the kernel changes %1, which has no expect while another buffer has, so it is not verified</source>
        <translation>内核会修改 %1，但它没有 expect 而其他缓冲区有，因此未被验证</translation>
    </message>
    <message>
        <source>exists and is not a .npy file of this buffer&apos;s type, so nothing is saved; choose another folder</source>
        <translation>已存在，且不是此缓冲区类型的 .npy 文件，因此未保存任何内容；请另选文件夹</translation>
    </message>
    <message>
        <source>%1. Bytes must be equal; if these are floats, declare the buffer f32</source>
        <translation>%1。字节必须完全相等；若它们是浮点数，请将缓冲区声明为 f32</translation>
    </message>
    <message>
        <source>none ran. It varies only buffers that are declared as floats, and can be switched off.</source>
        <translation>未运行。它只改变声明为浮点数的缓冲区，并且可以关闭。</translation>
    </message>
    <message>
        <source>Read named files as this format</source>
        <translation>按此格式读取指定的文件</translation>
    </message>
    <message>
        <source>Default: exact for oneDNN logs, ascendcl for CANN logs, else ge. acl is an alias of ascendcl</source>
        <translation>默认：oneDNN 日志用 exact，CANN 日志用 ascendcl，其余用 ge。acl 是 ascendcl 的别名</translation>
    </message>
    <message>
        <source>--max-new-misses needs --baseline</source>
        <translation>--max-new-misses 需要 --baseline</translation>
    </message>
    <message>
        <source>List a kernel&apos;s earlier profiles and A/B comparisons</source>
        <translation>列出内核以往的性能数据和 A/B 对比</translation>
    </message>
    <message>
        <source>The A/B comparison&apos;s number in the kernel&apos;s history</source>
        <translation>该次 A/B 比较在内核历史记录中的编号</translation>
    </message>
    <message>
        <source>Take the sources and the launch of an earlier A/B comparison</source>
        <translation>采用之前某次 A/B 比较的源码和启动配置</translation>
    </message>
    <message>
        <source>Store the best local size in this Arm Compute Library tuner file, under the launch&apos;s config_id</source>
        <translation>以启动配置的 config_id 为键，将最佳局部大小存入此 Arm Compute Library 调优器文件</translation>
    </message>
    <message>
        <source>Write that file for Arm Compute Library before 21.02</source>
        <translation>按 21.02 之前的 Arm Compute Library 格式写入该文件</translation>
    </message>
    <message>
        <source>--armcl-csv needs a &quot;config_id&quot; in the launch</source>
        <translation>--armcl-csv 要求启动配置中有 &quot;config_id&quot;</translation>
    </message>
    <message>
        <source>Print a log of processes, devices and OpenCL calls on standard error</source>
        <translation>在标准错误上输出进程、设备和 OpenCL 调用的日志</translation>
    </message>
    <message>
        <source>takes a number, not %1</source>
        <translation>需要一个数字，而不是 %1</translation>
    </message>
    <message>
        <source>No page opens %1</source>
        <translation>没有能打开 %1 的页面</translation>
    </message>
    <message numerus="yes">
        <source>%n packs</source>
        <comment>%n pack</comment>
        <translation>
            <numerusform>%n 个内核包</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n models or stores</source>
        <comment>%n model or store</comment>
        <translation>
            <numerusform>%n 个模型或归档</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n duplicates</source>
        <comment>%n duplicate</comment>
        <translation>
            <numerusform>%n 个重复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n operators</source>
        <comment>%n operator</comment>
        <translation>
            <numerusform>%n 个算子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kernels</source>
        <comment>%n kernel</comment>
        <translation>
            <numerusform>%n 个内核</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n libraries</source>
        <comment>%n library</comment>
        <translation>
            <numerusform>%n 个库</numerusform>
        </translation>
    </message>
    <message>
        <source>So-store</source>
        <translation>SO 归档</translation>
    </message>
    <message>
        <source>Kernel store</source>
        <translation>内核归档</translation>
    </message>
    <message numerus="yes">
        <source>So-store of %n libraries</source>
        <comment>So-store of %n library</comment>
        <translation>
            <numerusform>SO 归档，含 %n 个库</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kernel store of %n kernels</source>
        <comment>Kernel store of %n kernel</comment>
        <translation>
            <numerusform>内核归档，含 %n 个内核</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries with ranges cover them</source>
        <comment>one entry with that range covers them</comment>
        <translation>
            <numerusform>%n 个带范围的条目即可涵盖</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n compiles of %1</source>
        <comment>%n compile of %1</comment>
        <translation>
            <numerusform>%1 编译 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new shapes of %1</source>
        <comment>%n new shape of %1</comment>
        <translation>
            <numerusform>%1 的 %n 个新形状</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n variants of %1</source>
        <comment>%n variant of %1</comment>
        <translation>
            <numerusform>%1 的 %n 个变体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n misses of %1</source>
        <comment>%n miss of %1</comment>
        <translation>
            <numerusform>%1 未命中 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>AscendCL&apos;s rules</source>
        <translation>AscendCL 规则</translation>
    </message>
    <message>
        <source>The recording states this cause.</source>
        <translation>记录中写明了此原因。</translation>
    </message>
    <message>
        <source>The misses come from the recording. Their cause is inferred, by comparing each request with the nearest earlier entry.</source>
        <translation>未命中来自记录。其原因是将每个请求与最接近的先前条目比较后推断的。</translation>
    </message>
    <message>
        <source>The misses and their cause are simulated, by a replay through a model of the cache.</source>
        <translation>未命中及其原因是通过缓存模型回放模拟得出的。</translation>
    </message>
    <message numerus="yes">
        <source>%n descriptors</source>
        <comment>%n descriptor</comment>
        <translation>
            <numerusform>%n 个描述符</numerusform>
        </translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message numerus="yes">
        <source>%n requests</source>
        <comment>%n request</comment>
        <translation>
            <numerusform>%n 次请求</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n misses</source>
        <comment>%n miss</comment>
        <translation>
            <numerusform>%n 次未命中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n launches</source>
        <comment>%n launch</comment>
        <translation>
            <numerusform>%n 次启动</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n distinct shapes</source>
        <comment>%n distinct shape</comment>
        <translation>
            <numerusform>%n 个不同的形状</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n distinct requests</source>
        <comment>%n distinct request</comment>
        <translation>
            <numerusform>%n 种不同的请求</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Prepare %n entries with ranges beforehand</source>
        <comment>Prepare %n entry with ranges beforehand</comment>
        <translation>
            <numerusform>预先准备 %n 个带范围的条目</numerusform>
        </translation>
    </message>
    <message>
        <source>misses: %1 now, %2</source>
        <translation>未命中：现在 %1，%2</translation>
    </message>
    <message>
        <source>a CANN log</source>
        <translation>CANN 日志</translation>
    </message>
    <message>
        <source>a list of descriptors</source>
        <translation>描述符列表</translation>
    </message>
    <message>
        <source>a singleop file</source>
        <translation>单算子描述文件</translation>
    </message>
    <message>
        <source>this is not %1, a pack or a model</source>
        <translation>不是以下任何一种：%1、内核包或模型</translation>
    </message>
    <message>
        <source>an msprof profile</source>
        <translation>msprof 性能数据</translation>
    </message>
    <message>
        <source>if the program calls AscendCL itself: torch_npu does not load such models</source>
        <translation>前提是程序自己调用 AscendCL：torch_npu 不加载此类模型</translation>
    </message>
    <message>
        <source>a oneDNN log</source>
        <translation>oneDNN 日志</translation>
    </message>
    <message numerus="yes">
        <source>%n more fields differ.</source>
        <comment>%n more field differs.</comment>
        <translation>
            <numerusform>另有 %n 个字段不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>AscendCL tells a storage format that is not set from one that is set to the tensor&apos;s own format.</source>
        <translation>AscendCL 会区分未设置的存储格式与设为张量自身格式的存储格式。</translation>
    </message>
    <message numerus="yes">
        <source>%n binaries are candidates for the call</source>
        <comment>%n binary serves the call</comment>
        <translation>
            <numerusform>此调用有 %n 个候选二进制</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n binaries take these inputs</source>
        <comment>%n binary takes these inputs</comment>
        <translation>
            <numerusform>有 %n 个二进制接受这些输入</numerusform>
        </translation>
    </message>
    <message>
        <source>a log of Kernelscope&apos;s</source>
        <translation>Kernelscope 的日志</translation>
    </message>
    <message>
        <source>A/B comparisons</source>
        <translation>A/B 对比记录</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles of %1</source>
        <comment>%n profile of %1</comment>
        <translation>
            <numerusform>%1 的 %n 份性能数据</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n headers</source>
        <comment>%n header</comment>
        <translation>
            <numerusform>%n 个头文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The local sizes of %n kernels</source>
        <comment>The local size of %n kernel</comment>
        <translation>
            <numerusform>%n 个内核的局部大小</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n faults in %1</source>
        <comment>%n fault in %1</comment>
        <translation>
            <numerusform>%1 中有 %n 处缺陷</numerusform>
        </translation>
    </message>
    <message>
        <source>Inferred: %1</source>
        <translation>推断：%1</translation>
    </message>
    <message>
        <source>probably %1</source>
        <translation>很可能为 %1</translation>
    </message>
    <message>
        <source>%1 in a simulation</source>
        <translation>模拟中 %1</translation>
    </message>
    <message>
        <source>has a tab of the type &quot;%1&quot;, which this release cannot show</source>
        <translation>含有类型为“%1”的标签页，此版本无法显示</translation>
    </message>
    <message>
        <source>there is no A/B comparison %1; the kernel has %2, counted from 0</source>
        <translation>没有编号为 %1 的 A/B 比较；此内核共有 %2 次比较，从 0 开始编号</translation>
    </message>
    <message>
        <source>this now stands for a folder; open it again</source>
        <translation>它现在代表一个文件夹；请重新打开</translation>
    </message>
    <message>
        <source>Extract Into</source>
        <translation>提取到</translation>
    </message>
    <message>
        <source>Show the kernel or library</source>
        <translation>显示内核或库</translation>
    </message>
    <message>
        <source>Extract…</source>
        <translation>提取…</translation>
    </message>
    <message>
        <source>Write the selected binaries into a folder</source>
        <translation>将所选二进制写入文件夹</translation>
    </message>
    <message>
        <source>Trying a what-if; the hits and misses are still those of the recording, unless Simulate is on</source>
        <translation>正在尝试假设；除非开启“模拟”，命中与未命中仍为记录中的结果</translation>
    </message>
    <message>
        <source>As Entry</source>
        <translation>作为条目</translation>
    </message>
    <message>
        <source>Compare, with this as what the cache holds</source>
        <translation>将其作为缓存中已有的条目进行比较</translation>
    </message>
    <message>
        <source>As Request</source>
        <translation>作为请求</translation>
    </message>
    <message>
        <source>Compare, with this as what is asked for</source>
        <translation>将其作为要查找的请求进行比较</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare two selected descriptors, or diff two selected files</source>
        <translation>比较所选的两个描述符或两个文件</translation>
    </message>
    <message>
        <source>To Launch</source>
        <translation>用于启动</translation>
    </message>
    <message>
        <source>Give a launch these tensors</source>
        <translation>将这些张量填入启动配置</translation>
    </message>
    <message numerus="yes">
        <source>%n rows</source>
        <comment>%n row</comment>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>That comparison&apos;s source and launch are in use again.</source>
        <translation>已恢复该次对比的源码和启动配置。</translation>
    </message>
    <message>
        <source>was not written, as a tuner file holds no results to export</source>
        <translation>未写入，因为调优器文件中没有可导出的结果</translation>
    </message>
    <message>
        <source>Files, folders or a workspace to open</source>
        <translation>要打开的文件、文件夹或工作区</translation>
    </message>
    <message>
        <source>Print only the table of this name, or all of them with &quot;all&quot;</source>
        <translation>只输出此名称的表格，用 &quot;all&quot; 输出全部表格</translation>
    </message>
    <message>
        <source>The launches come from the recording, which does not say whether any of them missed a cache. Each new shape is compared with the nearest earlier one.</source>
        <translation>这些启动来自记录，但记录没有说明其中是否有缓存未命中。每个新形状都与此前最接近的一个比较。</translation>
    </message>
    <message>
        <source>Each variant is a compiled file. Its cause is inferred, by comparing it with the nearest other.</source>
        <translation>每个变体都是一个已编译的文件。其原因是通过与最接近的另一个变体比较而推断的。</translation>
    </message>
    <message>
        <source>%1. %2 is an alias of %3</source>
        <translation>%1。%2 是 %3 的别名</translation>
    </message>
    <message>
        <source>Build a store, or write an edited copy of a store or a model</source>
        <translation>创建归档，或写出归档、模型经编辑后的副本</translation>
    </message>
    <message>
        <source>Files, or folders or archives to search</source>
        <translation>文件，或要搜索的文件夹、压缩包</translation>
    </message>
    <message>
        <source>Group the packs by operator, shape, chip, device or code</source>
        <translation>按 operator、shape、chip、device 或 code 对内核包分组</translation>
    </message>
    <message>
        <source>The store, or the model with libraries, to copy; it is never changed</source>
        <translation>要复制的归档或带库的模型；原文件不会改动</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>this answer has no page, so %1 is not written</source>
        <translation>这个结果没有对应的页面，因此未写入 %1</translation>
    </message>
    <message>
        <source>Show only what touches the time from these seconds after the first OpenCL call</source>
        <translation>只显示与该时间段相交的内容；起点为首次 OpenCL 调用之后的秒数</translation>
    </message>
    <message>
        <source>The end of that time</source>
        <translation>该时间段的终点</translation>
    </message>
    <message>
        <source>--from, --to and --html are for showing a capture, without -o</source>
        <translation>--from、--to 和 --html 用于显示已有的捕获，不能与 -o 同用</translation>
    </message>
    <message>
        <source>--from and --to take seconds from 0, in that order</source>
        <translation>--from 和 --to 应为不小于 0 的秒数，且前者在先</translation>
    </message>
    <message>
        <source>Print the space and its size, and try nothing</source>
        <translation>只打印搜索空间及其大小，不做任何尝试</translation>
    </message>
    <message>
        <source>Write one HTML page on models, folders, traces, profiles and tunings</source>
        <translation>为模型、文件夹、调用记录、性能数据和调优结果写出一个 HTML 页面</translation>
    </message>
    <message>
        <source>--json cannot go with --html</source>
        <translation>--json 不能与 --html 同用</translation>
    </message>
    <message>
        <source>Also write the answer as an HTML page</source>
        <translation>同时把结果写成 HTML 页面</translation>
    </message>
    <message>
        <source>Traces, models, folders, captures, saved profiles and tuning results; each gets a section</source>
        <translation>调用记录、模型、文件夹、捕获、保存的性能数据和调优结果；每项各占一节</translation>
    </message>
    <message>
        <source>this is a ZIP archive, as OM2 models are; one inside a folder or an archive is not entered</source>
        <translation>这是 ZIP 压缩包（OM2 模型也是）；位于文件夹或压缩包内的压缩包不会展开</translation>
    </message>
    <message>
        <source>is an archive; name one file in it, as %1/FILE</source>
        <translation>是压缩包；请指明其中的一个文件，如 %1/FILE</translation>
    </message>
    <message>
        <source>editor&apos;s copy</source>
        <translation>编辑器副本</translation>
    </message>
    <message>
        <source>The stored types, shapes and formats of the inputs</source>
        <translation>输入在存储时的数据类型、shape 和数据排布格式</translation>
    </message>
    <message>
        <source>The start of the SHA-256 of its .text section</source>
        <translation>其 .text 节的 SHA-256 的开头</translation>
    </message>
    <message>
        <source>How many packs have this very binary</source>
        <translation>有多少内核包的二进制与此完全相同</translation>
    </message>
    <message numerus="yes">
        <source>%n repeat another&apos;s code</source>
        <comment>%n repeats another&apos;s code</comment>
        <translation>
            <numerusform>%n 个与其他内核包的代码相同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files are damaged.</source>
        <comment>%n file is damaged.</comment>
        <translation>
            <numerusform>%n 个文件已损坏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>packs</source>
        <comment>pack</comment>
        <translation>
            <numerusform>内核包</numerusform>
        </translation>
    </message>
    <message>
        <source>of binaries</source>
        <translation>二进制总量</translation>
    </message>
    <message>
        <source>refused by GE</source>
        <translation>被 GE 拒绝</translation>
    </message>
    <message>
        <source>refused by MindSpore</source>
        <translation>被 MindSpore 拒绝</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Every field</source>
        <translation>全部字段</translation>
    </message>
    <message>
        <source>reshaped</source>
        <translation>shape 变化</translation>
    </message>
    <message>
        <source>recompiled</source>
        <translation>重新编译</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1（之前）</translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation>%1（之后）</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化概览</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message numerus="yes">
        <source>No differences, apart from %n names that atc invents</source>
        <comment>No differences, apart from %n name that atc invents</comment>
        <translation>
            <numerusform>除 atc 自动生成的 %n 个名称外，没有差异</numerusform>
        </translation>
    </message>
    <message>
        <source>The chip changed: %1.</source>
        <translation>芯片已改变：%1。</translation>
    </message>
    <message>
        <source>The inputs changed: %1.</source>
        <translation>输入已改变：%1。</translation>
    </message>
    <message>
        <source>The outputs changed: %1.</source>
        <translation>输出已改变：%1。</translation>
    </message>
    <message>
        <source>The chip, inputs and outputs are the same.</source>
        <translation>芯片、输入和输出均相同。</translation>
    </message>
    <message>
        <source>No operator changed.</source>
        <translation>算子没有变化。</translation>
    </message>
    <message>
        <source>No operator changed, only %1.</source>
        <translation>算子没有变化，只有 %1 不同。</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1 个</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>移除 %1 个</translation>
    </message>
    <message>
        <source>%1 reshaped</source>
        <translation>%1 个 shape 变化</translation>
    </message>
    <message>
        <source>%1 with other attributes, kernels or connections</source>
        <translation>%1 个的属性、内核或连接不同</translation>
    </message>
    <message>
        <source>Operators: %1; %2 match by structure.</source>
        <translation>算子：%1；%2 个按结构配对成功。</translation>
    </message>
    <message>
        <source>Working memory</source>
        <translation>工作内存</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Operator counts</source>
        <translation>算子数量</translation>
    </message>
    <message>
        <source>Kernel launches</source>
        <translation>内核启动次数</translation>
    </message>
    <message>
        <source>MACs, inferred</source>
        <translation>乘加次数（推断）</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>Also changed</source>
        <translation>其他变化</translation>
    </message>
    <message>
        <source>operators matched</source>
        <translation>个算子已配对</translation>
    </message>
    <message>
        <source>Paired by structure, since atc invents many names anew on each run</source>
        <translation>按结构配对，因为 atc 每次运行都会重新生成许多名称</translation>
    </message>
    <message>
        <source>A type, format or stored shape differs</source>
        <translation>数据类型、数据排布格式或存储 shape 不同</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more fields.</source>
        <comment>%1, and %n more field.</comment>
        <translation>
            <numerusform>%1，另有 %n 个字段。</numerusform>
        </translation>
    </message>
    <message>
        <source>Most often changed: %1.</source>
        <translation>最常变化的字段：%1。</translation>
    </message>
    <message>
        <source>its partitions are padded, so its libraries cannot be edited</source>
        <translation>它的分区带有填充，因此无法编辑其中的库</translation>
    </message>
    <message>
        <source>it has %1 partitions already, and GE loads no more</source>
        <translation>它已有 %1 个分区，GE 不会加载更多</translation>
    </message>
    <message>
        <source>%1 is not an ELF shared object, so the model may fail to load</source>
        <translation>%1 不是 ELF 共享库，模型可能无法加载</translation>
    </message>
    <message>
        <source>it holds other models, so its libraries cannot be edited</source>
        <translation>它包含其他模型，因此无法编辑其中的库</translation>
    </message>
    <message>
        <source>it has 32-bit tables, and so is older than libraries in models</source>
        <translation>它使用 32 位分区表，早于模型内置库的版本</translation>
    </message>
    <message>
        <source>it has a checksum, which an edit would break</source>
        <translation>它带有校验和，编辑会使其失效</translation>
    </message>
    <message>
        <source>it has a so-store in a place where GE writes none</source>
        <translation>它的 SO 归档位于 GE 不会写入的位置</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>no kernel</source>
        <translation>无内核</translation>
    </message>
    <message numerus="yes">
        <source>%n constants are folded away.</source>
        <comment>%n constant is folded away.</comment>
        <translation>
            <numerusform>已折叠 %n 个常量。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n operators fall back to the AI CPU (%1)</source>
        <comment>%n operator falls back to the AI CPU (%1)</comment>
        <translation>
            <numerusform>%n 个算子回退到 AI CPU（%1）</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 kernel launches are TransData or Cast</source>
        <translation>%2 次内核启动中有 %1 次是 TransData 或 Cast</translation>
    </message>
    <message>
        <source>The model does not record its chip.</source>
        <translation>模型未记录芯片。</translation>
    </message>
    <message>
        <source>Built for %1.</source>
        <translation>为 %1 构建。</translation>
    </message>
    <message>
        <source>Nothing falls back to the AI CPU.</source>
        <translation>没有算子回退到 AI CPU。</translation>
    </message>
    <message>
        <source>%1 multiply-accumulates, inferred from shapes; this leaves out %2 of %3 launches</source>
        <translation>%1 次乘加，由 shape 推断；%3 次启动中有 %2 次未计入</translation>
    </message>
    <message>
        <source>operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Without %1 constants</source>
        <translation>不含 %1 个常量</translation>
    </message>
    <message numerus="yes">
        <source>kernel launches</source>
        <comment>kernel launch</comment>
        <translation>
            <numerusform>内核启动</numerusform>
        </translation>
    </message>
    <message>
        <source>are conversions</source>
        <translation>为格式或类型转换</translation>
    </message>
    <message>
        <source>TransData and Cast, as a share of launches and not of time</source>
        <translation>TransData 和 Cast 占启动次数的比例，而非时间的比例</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>working memory</source>
        <translation>工作内存</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 个在 %2 上</translation>
    </message>
    <message>
        <source>%1; %2 fused</source>
        <translation>%1；%2 个为融合算子</translation>
    </message>
    <message>
        <source>Conversions</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>%1; a profile would show their time</source>
        <translation>%1；其耗时需通过性能分析得知</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>计算量</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>each later model repeats a subgraph of the first, and both are counted</source>
        <translation>后面的每个模型都重复了第一个模型的某个子图，两处均已计入</translation>
    </message>
    <message>
        <source>Fused from</source>
        <translation>融合自</translation>
    </message>
    <message>
        <source>Multiply-accumulates of convolutions and matrix products, inferred from their shapes</source>
        <translation>卷积和矩阵乘的乘加次数，由 shape 推断</translation>
    </message>
    <message>
        <source>The stored size of the inputs and outputs, inferred from their shapes</source>
        <translation>输入和输出的存储大小，由 shape 推断</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>按类型</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>融合</translation>
    </message>
    <message>
        <source>Operators that stand for several of the source model&apos;s</source>
        <translation>代表源模型中多个算子的算子</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>GE&apos;s name for the type of task. The grey ones launch no kernel.</source>
        <translation>GE 对任务类型的命名。灰色的不启动内核。</translation>
    </message>
    <message>
        <source>Host CPU</source>
        <translation>Host CPU</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>按算子</translation>
    </message>
    <message>
        <source>By shape</source>
        <translation>按 shape</translation>
    </message>
    <message>
        <source>By chip</source>
        <translation>按芯片</translation>
    </message>
    <message>
        <source>By device</source>
        <translation>按设备</translation>
    </message>
    <message>
        <source>Identical code</source>
        <translation>相同代码</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>内核包</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Shape 数</translation>
    </message>
    <message>
        <source>Repeat code</source>
        <translation>代码重复</translation>
    </message>
    <message>
        <source>Packs whose machine code is that of another in the group</source>
        <translation>机器码与组内另一个内核包相同的内核包</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>There are no packs.</source>
        <translation>没有内核包。</translation>
    </message>
    <message>
        <source>%1 for other shapes or types</source>
        <translation>%1 次因 shape 或数据类型不同</translation>
    </message>
    <message>
        <source>%1 for other attributes</source>
        <translation>%1 次因属性不同</translation>
    </message>
    <message>
        <source>%1 for another chip</source>
        <translation>%1 次因芯片不同</translation>
    </message>
    <message>
        <source>%1 for another device</source>
        <translation>%1 次因设备不同</translation>
    </message>
    <message>
        <source>%1 for no recorded difference</source>
        <translation>%1 次没有已记录的差别</translation>
    </message>
    <message>
        <source>These packs do not record their operators or shapes, so why there are so many cannot be told.</source>
        <translation>这些内核包未记录算子或 shape，因此无法判断为何有这么多。</translation>
    </message>
    <message>
        <source>Each operator was compiled once.</source>
        <translation>每个算子只编译了一次。</translation>
    </message>
    <message numerus="yes">
        <source>%n operators were compiled %1 times: once each, then %2.</source>
        <comment>%n operator was compiled %1 times: once, then %2.</comment>
        <translation>
            <numerusform>%n 个算子共编译 %1 次：各一次，另有 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Shape</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Why so many</source>
        <translation>为何这么多</translation>
    </message>
    <message numerus="yes">
        <source>operators</source>
        <comment>operator</comment>
        <translation>
            <numerusform>算子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n packs record no operator</source>
        <comment>%n pack records no operator</comment>
        <translation>
            <numerusform>%n 个内核包未记录算子</numerusform>
        </translation>
    </message>
    <message>
        <source>repeat another&apos;s code</source>
        <translation>代码与其他重复</translation>
    </message>
    <message>
        <source>Their .text section is that of another pack, though their files differ</source>
        <translation>文件虽不同，但 .text 节与另一个内核包相同</translation>
    </message>
    <message>
        <source>this is an editor&apos;s copy of a pack; no loader opens it</source>
        <translation>这是编辑器留下的内核包副本；加载器不会打开它</translation>
    </message>
    <message>
        <source>First asked for by</source>
        <translation>最先请求者</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>核数</translation>
    </message>
    <message numerus="yes">
        <source>parameters</source>
        <comment>parameter</comment>
        <translation>
            <numerusform>参数</numerusform>
        </translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Types of the first input</source>
        <translation>第一个输入的数据类型</translation>
    </message>
    <message>
        <source>a key in the operator&apos;s own text</source>
        <translation>算子自有文本中的键</translation>
    </message>
    <message>
        <source>A tensor without sizes may have any</source>
        <translation>未给出尺寸的张量可取任意尺寸</translation>
    </message>
    <message>
        <source>Op package for %1: %2, %3</source>
        <translation>适用于 %1 的算子包：%2，%3</translation>
    </message>
    <message numerus="yes">
        <source>%n signatures</source>
        <comment>%n signature</comment>
        <translation>
            <numerusform>%n 个签名</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>signatures</source>
        <comment>signature</comment>
        <translation>
            <numerusform>签名</numerusform>
        </translation>
    </message>
    <message>
        <source>The types and formats that a binary serves</source>
        <translation>一个二进制所支持的数据类型和数据排布格式</translation>
    </message>
    <message>
        <source>binaries listed</source>
        <translation>列出的二进制</translation>
    </message>
    <message>
        <source>An op package for %1.</source>
        <translation>适用于 %1 的算子包。</translation>
    </message>
    <message>
        <source>this is not a so-store, a kernel store or a model</source>
        <translation>这不是 SO 归档、内核归档或模型</translation>
    </message>
    <message>
        <source>a damaged model cannot be edited (%1)</source>
        <translation>无法编辑已损坏的模型（%1）</translation>
    </message>
    <message>
        <source>The model has no libraries. Add Files puts some in.</source>
        <translation>模型中没有库。可用“添加文件”加入。</translation>
    </message>
    <message>
        <source>The libraries of a model to write; no original is changed</source>
        <translation>待写出模型中的库；原文件不会改动</translation>
    </message>
    <message numerus="yes">
        <source>libraries</source>
        <comment>library</comment>
        <translation>
            <numerusform>库</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>kernels</source>
        <comment>kernel</comment>
        <translation>
            <numerusform>内核</numerusform>
        </translation>
    </message>
    <message>
        <source>for example %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>The first field in which the nearest entry differs, or another reason</source>
        <translation>最接近的条目中第一个不同的字段，或其他原因</translation>
    </message>
    <message>
        <source>Also differs</source>
        <translation>其他差别</translation>
    </message>
    <message>
        <source>Ranged entries</source>
        <translation>带范围的条目</translation>
    </message>
    <message>
        <source>How many entries with shape ranges would cover these misses</source>
        <translation>覆盖这些未命中需要多少个带 shape 范围的条目</translation>
    </message>
    <message>
        <source>precompiled only</source>
        <translation>仅用预编译</translation>
    </message>
    <message numerus="yes">
        <source>requests</source>
        <comment>request</comment>
        <translation>
            <numerusform>请求</numerusform>
        </translation>
    </message>
    <message>
        <source>hit rate</source>
        <translation>命中率</translation>
    </message>
    <message numerus="yes">
        <source>misses</source>
        <comment>miss</comment>
        <translation>
            <numerusform>未命中</numerusform>
        </translation>
    </message>
    <message>
        <source>lost</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Worst cause: %1</source>
        <translation>首要原因：%1</translation>
    </message>
    <message>
        <source>Nothing missed.</source>
        <translation>没有未命中。</translation>
    </message>
    <message>
        <source>Nothing misses in a simulation.</source>
        <translation>模拟中没有未命中。</translation>
    </message>
    <message>
        <source>This source records launches, and not whether any of them missed a cache.</source>
        <translation>此来源记录的是启动，并未记录其中是否有缓存未命中。</translation>
    </message>
    <message numerus="yes">
        <source>launches</source>
        <comment>launch</comment>
        <translation>
            <numerusform>启动</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>distinct shapes</source>
        <comment>distinct shape</comment>
        <translation>
            <numerusform>不同的 shape</numerusform>
        </translation>
    </message>
    <message>
        <source>Largest group: %1</source>
        <translation>最大的一组：%1</translation>
    </message>
    <message numerus="yes">
        <source>built kernels</source>
        <comment>built kernel</comment>
        <translation>
            <numerusform>已构建的内核</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>distinct descriptors</source>
        <comment>distinct descriptor</comment>
        <translation>
            <numerusform>不同的描述符</numerusform>
        </translation>
    </message>
    <message>
        <source>empty, and an edited model replaces nothing</source>
        <translation>为空，且编辑后的模型不会替换任何文件</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>No kernel ran in this range.</source>
        <translation>此范围内没有内核运行。</translation>
    </message>
    <message>
        <source>Nothing was built in this range.</source>
        <translation>此范围内没有构建。</translation>
    </message>
    <message>
        <source>From %1 on: %2</source>
        <translation>自 %1 起：%2</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>%1 至 %2：%3</translation>
    </message>
    <message>
        <source>on the device</source>
        <translation>设备耗时</translation>
    </message>
    <message numerus="yes">
        <source>in %n builds</source>
        <comment>in %n build</comment>
        <translation>
            <numerusform>%n 次构建</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 that touch the range, each counted whole</source>
        <translation>与此范围相交的 %1 次，每次均完整计入</translation>
    </message>
    <message>
        <source>Time since the first OpenCL call</source>
        <translation>自首次 OpenCL 调用起的时间</translation>
    </message>
    <message>
        <source>Build of %1</source>
        <translation>构建 %1</translation>
    </message>
    <message>
        <source>Time into the last launch</source>
        <translation>最后一次启动内的时间</translation>
    </message>
    <message>
        <source>its interval</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>by the launch&apos;s count</source>
        <translation>按启动配置给出的计算量</translation>
    </message>
    <message numerus="yes">
        <source>%n configurations to try</source>
        <comment>%n configuration to try</comment>
        <translation>
            <numerusform>有 %n 个参数组合待尝试</numerusform>
        </translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>The launch&apos;s lists and constraints leave nothing to vary.</source>
        <translation>启动配置中的列表和约束没有留下可变的内容。</translation>
    </message>
    <message numerus="yes">
        <source>configurations</source>
        <comment>configuration</comment>
        <translation>
            <numerusform>参数组合</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>builds</source>
        <comment>build</comment>
        <translation>
            <numerusform>构建</numerusform>
        </translation>
    </message>
    <message>
        <source>Not tuned yet. This is what a search would try.</source>
        <translation>尚未调优。以下是搜索将要尝试的内容。</translation>
    </message>
    <message>
        <source>Matters by</source>
        <translation>影响倍数</translation>
    </message>
    <message>
        <source>The best result with its worst value, over the best with its best, among those tried</source>
        <translation>在已尝试的结果中，取其最差值时的最佳结果与取其最佳值时的最佳结果之比</translation>
    </message>
    <message>
        <source>Best value</source>
        <translation>最佳值</translation>
    </message>
    <message>
        <source>configurations</source>
        <translation>参数组合</translation>
    </message>
    <message>
        <source>tried</source>
        <translation>已尝试</translation>
    </message>
    <message>
        <source>matters most</source>
        <translation>影响最大</translation>
    </message>
    <message>
        <source>for this one launch</source>
        <translation>仅此一次启动</translation>
    </message>
    <message>
        <source>Profile gives a time that can be compared</source>
        <translation>性能分析给出的时间才可用于比较</translation>
    </message>
    <message>
        <source>to build</source>
        <translation>构建耗时</translation>
    </message>
    <message numerus="yes">
        <source>wrong elements</source>
        <comment>wrong element</comment>
        <translation>
            <numerusform>错误元素</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be unpacked: %2</source>
        <translation>无法解压 %1：%2</translation>
    </message>
    <message>
        <source>Type sizes such as 64,64,4. One may be -1, for what is left.</source>
        <translation>请输入尺寸，如 64,64,4。其中一个可为 -1，表示其余部分。</translation>
    </message>
    <message>
        <source>That shape is larger than the buffer, which has %1 elements.</source>
        <translation>该 shape 大于缓冲区；缓冲区有 %1 个元素。</translation>
    </message>
    <message>
        <source>The size of each error. Right elements are blank.</source>
        <translation>各处误差的大小。正确的元素留空。</translation>
    </message>
    <message>
        <source>Black is %1, and white is %2.</source>
        <translation>黑色为 %1，白色为 %2。</translation>
    </message>
    <message>
        <source>The %1 channels lie side by side.</source>
        <translation>%1 个通道并排显示。</translation>
    </message>
    <message>
        <source>This is slice %1 of 0 to %2.</source>
        <translation>这是切片 %1（共 0 至 %2）。</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>已记录</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>The file states these figures.</source>
        <translation>这些数字由文件直接给出。</translation>
    </message>
    <message>
        <source>These figures follow from what the file states, by a documented rule.</source>
        <translation>这些数字按文档中的规则由文件内容推出。</translation>
    </message>
    <message>
        <source>dot did not finish the layout in time</source>
        <translation>dot 未能及时完成布局</translation>
    </message>
    <message>
        <source>dot ended with %1: %2</source>
        <translation>dot 以 %1 结束：%2</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>正在排布计算图</translation>
    </message>
    <message>
        <source>dot placed %1 of %2 nodes</source>
        <translation>dot 只放置了 %2 个节点中的 %1 个</translation>
    </message>
    <message>
        <source>The graph needs Graphviz&apos;s dot, which is not on the search path. Install the package graphviz.</source>
        <translation>计算图需要 Graphviz 的 dot，但搜索路径中没有它。请安装 graphviz 软件包。</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%2 中的 %1：%3</translation>
    </message>
    <message>
        <source>No column of numbers is named %1.</source>
        <translation>没有名为 %1 的数值列。</translation>
    </message>
    <message>
        <source>Compare %1 with a time and its unit, such as 1ms.</source>
        <translation>请将 %1 与带单位的时间比较，如 1ms。</translation>
    </message>
    <message>
        <source>Compare %1 with a number.</source>
        <translation>请将 %1 与数字比较。</translation>
    </message>
    <message numerus="yes">
        <source>%n values</source>
        <comment>%n value</comment>
        <translation>
            <numerusform>%n 个值</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 of %2 tracks are drawn.</source>
        <translation>只绘制了 %2 条轨道中的前 %1 条。</translation>
    </message>
    <message>
        <source>Only %1 of %2 nodes are drawn.</source>
        <translation>只绘制了 %2 个节点中的 %1 个。</translation>
    </message>
    <message>
        <source>%1 calls, %2 in all</source>
        <translation>%1 次调用，共 %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>the archive is cut short or damaged: %1</source>
        <translation>压缩包不完整或已损坏：%1</translation>
    </message>
    <message>
        <source>the archive is cut short: it has no end mark</source>
        <translation>压缩包不完整：缺少结束标记</translation>
    </message>
    <message>
        <source>an archive is limited to %1 members; unpack it yourself</source>
        <translation>压缩包最多可含 %1 个成员；请自行解压</translation>
    </message>
    <message>
        <source>unpacks to more than %1 MiB, the limit for an archive of its size; unpack it yourself</source>
        <translation>解压后超过 %1 MiB，即此大小的压缩包的上限；请自行解压</translation>
    </message>
    <message>
        <source>this is an OM2 model, which is a ZIP archive; Kernelscope does not read it, but unzip does</source>
        <translation>这是 OM2 模型，即 ZIP 压缩包；Kernelscope 不读取它，但可用 unzip 打开</translation>
    </message>
    <message>
        <source>%1 is skipped: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>its name leads out of the archive</source>
        <translation>它的名称指向压缩包之外</translation>
    </message>
    <message>
        <source>it is a link or a device</source>
        <translation>它是链接或设备</translation>
    </message>
    <message>
        <source>%1 is longer than the archive says</source>
        <translation>%1 比压缩包所声明的更长</translation>
    </message>
    <message>
        <source>Unpacking MiB</source>
        <translation>正在解压（MiB）</translation>
    </message>
    <message numerus="yes">
        <source>Show the %n equal fields</source>
        <comment>Show the %n equal field</comment>
        <translation>
            <numerusform>显示 %n 个相同的字段</numerusform>
        </translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>The tables have the same operators.</source>
        <translation>表格中有同样的算子。</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Too large to draw whole: the %1 of %2 nodes nearest the selection.</source>
        <translation>图太大，无法完整绘制：这是 %2 个节点中离所选节点最近的 %1 个。</translation>
    </message>
    <message>
        <source>%1 found.</source>
        <translation>找到 %1 个。</translation>
    </message>
    <message>
        <source>Export as PNG</source>
        <translation>导出为 PNG</translation>
    </message>
    <message numerus="yes">
        <source>%n more facts</source>
        <comment>%n more fact</comment>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n groups</source>
        <comment>%1 in %n group</comment>
        <translation>
            <numerusform>%1，共 %n 组</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>The wheel zooms, a drag chooses a range, and Shift with a drag moves.</source>
        <translation>滚轮缩放，拖动选择范围，按住 Shift 拖动可平移。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>性能分析</translation>
    </message>
    <message>
        <source>A/B</source>
        <translation>A/B</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Preprocessed</source>
        <translation>预处理结果</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>#%1 %2</source>
        <translation>#%1 %2</translation>
    </message>
    <message>
        <source>%1, stale</source>
        <translation>%1，已过时</translation>
    </message>
    <message>
        <source>There have been other edits since. Use Undo in the editor.</source>
        <translation>此后还有其他编辑。请在编辑器中使用“撤销”。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>Done again.</source>
        <translation>已重做。</translation>
    </message>
    <message>
        <source>The space cannot be listed</source>
        <translation>无法列出搜索空间</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>The language changes at the next start, as changing it now would stop running work and clear the results of kernels.</source>
        <translation>语言将在下次启动时更改，因为现在更改会中止正在进行的工作，并清除内核的运行结果。</translation>
    </message>
    <message>
        <source>Only a part could be read: %1</source>
        <translation>只读取到一部分：%1</translation>
    </message>
    <message>
        <source>No differences, apart from atc&apos;s command line</source>
        <translation>除 atc 的命令行外，没有差异</translation>
    </message>
    <message>
        <source>%1 multiply-accumulates, inferred from shapes</source>
        <translation>%1 次乘加，由 shape 推断</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>乘加次数</translation>
    </message>
    <message>
        <source>task of type %1</source>
        <translation>类型为 %1 的任务</translation>
    </message>
    <message>
        <source>in the original, %1</source>
        <translation>在原版中，%1</translation>
    </message>
    <message>
        <source>B meets the launch&apos;s expect and the original does not, so it was not timed</source>
        <translation>B 符合启动配置的 expect，而原版不符合，因此未计时</translation>
    </message>
    <message>
        <source>the archive needs a password; unpack it yourself</source>
        <translation>压缩包需要密码；请自行解压</translation>
    </message>
    <message>
        <source>deeper for more, as written in each box</source>
        <translation>颜色越深数值越大，具体数值见各方框</translation>
    </message>
    <message>
        <source>Of a CANN log: list the lines of this level, such as ERROR</source>
        <translation>对 CANN 日志：列出此级别的行，如 ERROR</translation>
    </message>
    <message>
        <source>List those of this module, such as RUNTIME</source>
        <translation>列出此模块的行，如 RUNTIME</translation>
    </message>
    <message>
        <source>List those of this process</source>
        <translation>列出此进程的行</translation>
    </message>
    <message>
        <source>--level, --module and --pid are for a CANN log, named by its file</source>
        <translation>--level、--module 和 --pid 只用于以文件指定的 CANN 日志</translation>
    </message>
    <message>
        <source>What a full cache does: drop one entry, take no more as under torch_npu, or drop 30. Default: lru</source>
        <translation>缓存满后的做法：淘汰一个条目、像 torch_npu 下那样不再加入，或淘汰 30 个。默认：lru</translation>
    </message>
    <message>
        <source>The capacity of oneDNN&apos;s cache of graph partitions</source>
        <translation>oneDNN 图分区缓存的容量</translation>
    </message>
    <message>
        <source>--policy needs --capacity</source>
        <translation>--policy 需要 --capacity</translation>
    </message>
    <message>
        <source>A descriptor, with or without outputs, or the runtime&apos;s error, such as &quot;Cannot find binary for op&quot;</source>
        <translation>描述符（可不带输出），或运行时的错误，如“Cannot find binary for op”</translation>
    </message>
    <message>
        <source>The chip, such as ascend910b. Default: each one that the package has</source>
        <translation>芯片，如 ascend910b。默认：算子包中的每一种</translation>
    </message>
    <message>
        <source>Say where the device&apos;s time went in a profile or a capture</source>
        <translation>说明性能数据或捕获中设备时间花在哪里</translation>
    </message>
    <message>
        <source>Find the kernel that failed on an Ascend device, and why</source>
        <translation>找出在昇腾设备上失败的内核及其原因</translation>
    </message>
    <message>
        <source>Logs, folders of logs, or any text; - is standard input</source>
        <translation>日志、日志文件夹或任意文本；- 表示标准输入</translation>
    </message>
    <message>
        <source>The error itself, as a terminal showed it</source>
        <translation>终端显示的错误原文</translation>
    </message>
    <message>
        <source>A folder that holds the kernel&apos;s pack, to find the function and the offset in it</source>
        <translation>含有该内核的内核包的文件夹，用于找出函数及其中的偏移</translation>
    </message>
    <message>
        <source>name a log or a folder of logs, or paste the error with --text</source>
        <translation>请指定日志或日志文件夹，或用 --text 粘贴错误</translation>
    </message>
    <message>
        <source>An earlier run; shows what has changed</source>
        <translation>较早的一次运行；显示有何变化</translation>
    </message>
    <message>
        <source>Only this rank</source>
        <translation>只看此 rank</translation>
    </message>
    <message>
        <source>Only what touches the time from these seconds after the recording began</source>
        <translation>只看涉及记录开始后这些秒起的时间段的内容</translation>
    </message>
    <message>
        <source>--baseline compares whole runs, so leave out --from and --to</source>
        <translation>--baseline 比较整次运行，请去掉 --from 和 --to</translation>
    </message>
    <message>
        <source>By the kernels&apos; names, each operator was compiled once.</source>
        <translation>从内核名称看，每个算子只编译了一次。</translation>
    </message>
    <message>
        <source>By their names, %1 of the %2 kernels are variants of %3. The packs do not record what differs.</source>
        <translation>从名称看，%2 个内核中有 %1 个是 %3 的变体。内核包未记录差异所在。</translation>
    </message>
    <message>
        <source>seen before, but the cache was full at %1 entries and takes no more</source>
        <translation>此前出现过，但缓存已满（%1 个条目），不再加入</translation>
    </message>
    <message>
        <source>this baseline does not record the outcomes that the other run does</source>
        <translation>此基线未记录另一次运行所记录的结果</translation>
    </message>
    <message>
        <source>policy %1</source>
        <translation>策略 %1</translation>
    </message>
    <message>
        <source>this CANN log says nothing of a cache.</source>
        <translation>此 CANN 日志没有关于缓存的内容。</translation>
    </message>
    <message>
        <source>the op package is for several chips, and a binary for any of them counts. Name one chip&apos;s folder, such as kernel/config/%1.</source>
        <translation>算子包面向多种芯片，任一芯片的二进制都会计入。请指定一种芯片的文件夹，如 kernel/config/%1。</translation>
    </message>
    <message>
        <source>A kernel table records launches, and does not say whether anything was compiled. The profile&apos;s host calls do: open its whole folder, with no what-if.</source>
        <translation>内核表记录的是启动，不说明是否发生编译。性能数据中的 Host 调用可以说明：请打开整个文件夹，且不加假设条件。</translation>
    </message>
    <message>
        <source>a log of aclnn calls cannot be replayed, since it does not say which entry a hit used. Without options, explain gives its recorded outcomes.</source>
        <translation>aclnn 调用的日志无法回放，因为它不说明命中用了哪个条目。不加选项时，explain 给出其记录的结果。</translation>
    </message>
    <message>
        <source>this is a scratch folder of the JIT compiler&apos;s, with no kernel left in it</source>
        <translation>这是 JIT 编译器的临时文件夹，其中已没有内核</translation>
    </message>
    <message>
        <source>compiled kernels</source>
        <translation>已编译的内核</translation>
    </message>
    <message>
        <source>process %1</source>
        <translation>进程 %1</translation>
    </message>
    <message>
        <source>Under torch_npu, call torch.npu.set_compile_mode(jit_compile=False), so that prebuilt kernels run</source>
        <translation>在 torch_npu 下调用 torch.npu.set_compile_mode(jit_compile=False)，改用预编译内核</translation>
    </message>
    <message>
        <source>If the JIT compiler must stay on, pad the inputs to a few shapes</source>
        <translation>如果必须保留 JIT 编译，请把输入填充到少数几种 shape</translation>
    </message>
    <message>
        <source>Set ACLNN_CACHE_LIMIT=%1 or more, which holds every call of this run</source>
        <translation>设置 ACLNN_CACHE_LIMIT=%1 或更大，即可容纳本次运行的所有调用</translation>
    </message>
    <message>
        <source>Or set TASK_QUEUE_ENABLE=2, whose cache drops old entries when it is full</source>
        <translation>或设置 TASK_QUEUE_ENABLE=2，其缓存满后会淘汰旧条目</translation>
    </message>
    <message>
        <source>Unset ACLNN_CACHE_LIMIT: the profile records it as 0, which turns the cache off</source>
        <translation>取消 ACLNN_CACHE_LIMIT：性能数据记录其值为 0，这会关闭缓存</translation>
    </message>
    <message>
        <source>Try ACLNN_CACHE_LIMIT=%1 or TASK_QUEUE_ENABLE=2: most calls repeat their shapes and go unserved, as when the warm-up has filled the cache</source>
        <translation>试试 ACLNN_CACHE_LIMIT=%1 或 TASK_QUEUE_ENABLE=2：多数调用的 shape 重复却未命中，像是预热已填满缓存</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中%1</translation>
    </message>
    <message>
        <source>Pad or bucket the sizes that change from step to step; see %1</source>
        <translation>对随迭代变化的尺寸做填充或分桶；见 %1</translation>
    </message>
    <message>
        <source>Use a fixed buffer, or copy once, in place of slices of one that moves or grows; see %1</source>
        <translation>使用固定的缓冲区或先复制一次，不要对移动或增长的缓冲区切片；见 %1</translation>
    </message>
    <message>
        <source>Pass a changing number as a device tensor, where the API has that form; see %1</source>
        <translation>如果 API 有相应形式，请以设备张量传入变化的数值；见 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n compiles</source>
        <comment>%n compile</comment>
        <translation>
            <numerusform>%n 次编译</numerusform>
        </translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n aclnn calls unserved</source>
        <comment>%1 of %n aclnn call unserved</comment>
        <translation>
            <numerusform>%n 次 aclnn 调用中 %1 次未命中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n aclnn calls unserved</source>
        <comment>%n aclnn call unserved</comment>
        <translation>
            <numerusform>%n 次 aclnn 调用未命中</numerusform>
        </translation>
    </message>
    <message>
        <source>no operator compile</source>
        <translation>没有算子编译</translation>
    </message>
    <message numerus="yes">
        <source>%n aclop calls</source>
        <comment>%n aclop call</comment>
        <translation>
            <numerusform>%n 次 aclop 调用</numerusform>
        </translation>
    </message>
    <message>
        <source>no call of aclnn or aclop</source>
        <translation>没有 aclnn 或 aclop 调用</translation>
    </message>
    <message>
        <source>No operator cache was asked.</source>
        <translation>没有查询任何算子缓存。</translation>
    </message>
    <message>
        <source>The cache is not the trouble: it served every call.</source>
        <translation>问题不在缓存：每次调用都命中了。</translation>
    </message>
    <message>
        <source>The cache is not the trouble: once the libraries are loaded, unserved calls take %1 of the time.</source>
        <translation>问题不在缓存：库加载完后，未命中的调用占 %1 的时间。</translation>
    </message>
    <message>
        <source>The cache is not the trouble: unserved calls take %1 of the time.</source>
        <translation>问题不在缓存：未命中的调用占 %1 的时间。</translation>
    </message>
    <message>
        <source>%1 keeps compiling: %2 of the %3 kernels are its variants.</source>
        <translation>%1 在反复编译：%3 个内核中有 %2 个是它的变体。</translation>
    </message>
    <message>
        <source>%1 has the most variants: %2 of the %3 kernels.</source>
        <translation>%1 的变体最多：%3 个内核中有 %2 个。</translation>
    </message>
    <message>
        <source>The JIT compiler ran.</source>
        <translation>JIT 编译器运行过。</translation>
    </message>
    <message>
        <source>Compiling took at least %1.</source>
        <translation>编译至少用了 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The aclnn cache filled up and takes no more, so what came later is never served: %n calls missed since.</source>
        <comment>The aclnn cache filled up and takes no more, so what came later is never served: %n call missed since.</comment>
        <translation>
            <numerusform>aclnn 缓存已满且不再加入，之后出现的调用永远不会命中：此后有 %n 次调用未命中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unserved calls take %1 of the time, on the host.</source>
        <translation>未命中的调用在 Host 上占 %1 的时间。</translation>
    </message>
    <message numerus="yes">
        <source>compiles</source>
        <comment>compile</comment>
        <translation>
            <numerusform>次编译</numerusform>
        </translation>
    </message>
    <message>
        <source>compile or more</source>
        <translation>次或更多编译</translation>
    </message>
    <message>
        <source>compiling</source>
        <translation>用于编译</translation>
    </message>
    <message numerus="yes">
        <source>of %n calls unserved</source>
        <comment>of %n call unserved</comment>
        <translation>
            <numerusform>次未命中（共 %n 次调用）</numerusform>
        </translation>
    </message>
    <message>
        <source>calls unserved</source>
        <translation>次调用未命中</translation>
    </message>
    <message>
        <source>Calls of aclnn that the cache did not serve. They cost time on the host, and compile nothing</source>
        <translation>缓存未命中的 aclnn 调用。它们消耗 Host 时间，但不编译任何内容</translation>
    </message>
    <message>
        <source>spent on them</source>
        <translation>花在其上</translation>
    </message>
    <message>
        <source>A log with ASCEND_MODULE_LOG_LEVEL=OP=1 names the argument that differs.</source>
        <translation>用 ASCEND_MODULE_LOG_LEVEL=OP=1 记录的日志能指出是哪个参数不同。</translation>
    </message>
    <message>
        <source>To see which shapes change, record a log with ASCEND_GLOBAL_LOG_LEVEL=1, or a Level1 profile of three steps.</source>
        <translation>要查看哪些 shape 在变，请用 ASCEND_GLOBAL_LOG_LEVEL=1 记录日志，或采集三次迭代的 Level1 性能数据。</translation>
    </message>
    <message>
        <source>This log lacks arguments and hits. Record it with ASCEND_MODULE_LOG_LEVEL=OP=1.</source>
        <translation>此日志缺少参数和命中记录。请用 ASCEND_MODULE_LOG_LEVEL=OP=1 记录。</translation>
    </message>
    <message>
        <source>The API table has only totals. With the timeline or the database, each call is tied to its shapes.</source>
        <translation>API 表只有总计。有时间线或数据库时，每次调用才能与其 shape 对应。</translation>
    </message>
    <message>
        <source>Shapes are not recorded.</source>
        <translation>未记录 shape。</translation>
    </message>
    <message>
        <source>Profile three steps or more, to tell changing shapes from a model&apos;s layers.</source>
        <translation>请采集至少三次迭代，以区分变化的 shape 与模型的不同层。</translation>
    </message>
    <message>
        <source>%1; the %2 in graphs ask no cache, so the figures leave them out</source>
        <translation>%1；图中的 %2 不查询缓存，因此未计入各项数字</translation>
    </message>
    <message>
        <source>Kernels by path</source>
        <translation>按路径统计的内核</translation>
    </message>
    <message>
        <source>First calls</source>
        <translation>首次调用</translation>
    </message>
    <message>
        <source>%1 went to first calls, which probably loaded libraries; no fix applies to that</source>
        <translation>%1 花在首次调用上，它们很可能在加载库；对此没有对策</translation>
    </message>
    <message>
        <source>Never served</source>
        <translation>从未命中</translation>
    </message>
    <message numerus="yes">
        <source>%n APIs prepare every call. They may be never cached, or have a cache of their own, so the count is an upper bound on misses.</source>
        <comment>%n API prepares every call. It may be never cached, or have a cache of its own, so the count is an upper bound on misses.</comment>
        <translation>
            <numerusform>%n 个 API 每次调用都要准备。它们可能从不缓存，或有自己的缓存，所以该计数是未命中数的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图</translation>
    </message>
    <message>
        <source>%1 of ModelLoad is probably of models loaded earlier. It is no compile, and no time of these steps.</source>
        <translation>%1 的 ModelLoad 很可能属于更早加载的模型。它不是编译，也不是这些迭代的时间。</translation>
    </message>
    <message>
        <source>An opCompile of 1 ms or more counts as a compile. A thread that lost its CPU could fake a short one.</source>
        <translation>1 ms 及以上的 opCompile 算作一次编译。线程被抢占可能造成较短的假象。</translation>
    </message>
    <message>
        <source>A profile covers only its own steps, usually after the warm-up, and shows no compile of a graph or of Triton.</source>
        <translation>性能数据只涵盖其自身的迭代（通常在预热之后），且不显示图或 Triton 的编译。</translation>
    </message>
    <message>
        <source>Part of this profile is cut or damaged, so its figures may be too low.</source>
        <translation>此性能数据有一部分被截断或损坏，数字可能偏低。</translation>
    </message>
    <message numerus="yes">
        <source>%n different calls on the busiest thread</source>
        <comment>%n different call on the busiest thread</comment>
        <translation>
            <numerusform>最忙的线程上有 %n 种不同的调用</numerusform>
        </translation>
    </message>
    <message>
        <source>it was full, and dropped entries</source>
        <translation>它已满，并淘汰了条目</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>keys too long to cache: %1; hash conflicts: %2</source>
        <translation>键过长而无法缓存：%1；哈希冲突：%2</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>另有</translation>
    </message>
    <message numerus="yes">
        <source>%n aclop calls, which AscendCL&apos;s rules (--rules ascendcl) explain</source>
        <comment>%n aclop call, which AscendCL&apos;s rules (--rules ascendcl) explain</comment>
        <translation>
            <numerusform>%n 次 aclop 调用，可用 AscendCL 的规则（--rules ascendcl）解释</numerusform>
        </translation>
    </message>
    <message>
        <source>Written</source>
        <translation>写入时间</translation>
    </message>
    <message>
        <source>from %1 to %2, by the files&apos; times</source>
        <translation>按文件时间，从 %1 到 %2</translation>
    </message>
    <message>
        <source>Each pack is a kernel that was compiled at some time. Its name gives the operator, and nothing gives its shapes.</source>
        <translation>每个内核包都是曾经编译过的一个内核。名称给出算子，但没有任何信息给出其 shape。</translation>
    </message>
    <message>
        <source>Record next</source>
        <translation>下一步记录</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Unserved</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Compiled</source>
        <translation>已编译</translation>
    </message>
    <message>
        <source>Nearest earlier call, %1</source>
        <translation>最接近的较早调用，%1</translation>
    </message>
    <message>
        <source>Compiles</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Aimed at</source>
        <translation>针对</translation>
    </message>
    <message>
        <source>The misses or compiles that have the cause which this fix removes</source>
        <translation>具有此对策所消除原因的未命中或编译</translation>
    </message>
    <message>
        <source>Misses after, inferred</source>
        <translation>之后的未命中（推断）</translation>
    </message>
    <message>
        <source>Their time</source>
        <translation>其耗时</translation>
    </message>
    <message>
        <source>No fix follows from what is recorded.</source>
        <translation>根据已记录的内容得不出对策。</translation>
    </message>
    <message>
        <source>Different digests. Variants with one digest differ in something that does not reach the code</source>
        <translation>不同摘要的个数。摘要相同的变体，其差异不影响代码</translation>
    </message>
    <message>
        <source>For any shape</source>
        <translation>适用任意 shape</translation>
    </message>
    <message>
        <source>Block counts</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Many values suggest sizes of different orders. One says nothing</source>
        <translation>取值很多说明尺寸的量级不同。只有一个取值则说明不了什么</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>aclnn calls</source>
        <translation>aclnn 调用</translation>
    </message>
    <message>
        <source>aclop calls</source>
        <translation>aclop 调用</translation>
    </message>
    <message>
        <source>unserved</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>APIs</source>
        <translation>API</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>dim %1 of %2</source>
        <translation>%2 的维度 %1</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <translation>是 %1 而不是 %2</translation>
    </message>
    <message>
        <source>a further variant; what differs is not recorded</source>
        <translation>又一个变体；未记录差异所在</translation>
    </message>
    <message>
        <source>the profile cannot tell why</source>
        <translation>性能数据无法说明原因</translation>
    </message>
    <message>
        <source>the log lacks its arguments</source>
        <translation>日志缺少其参数</translation>
    </message>
    <message>
        <source>the type of %1</source>
        <translation>%1 的类型</translation>
    </message>
    <message>
        <source>the format of %1</source>
        <translation>%1 的格式</translation>
    </message>
    <message>
        <source>new shapes, of other ranks or kernels</source>
        <translation>新的 shape，维数或内核不同</translation>
    </message>
    <message>
        <source>the shape of %1</source>
        <translation>%1 的 shape</translation>
    </message>
    <message>
        <source>the strides of %1</source>
        <translation>%1 的步长</translation>
    </message>
    <message>
        <source>the storage offset of %1</source>
        <translation>%1 的存储偏移</translation>
    </message>
    <message>
        <source>the storage size of %1</source>
        <translation>%1 的存储大小</translation>
    </message>
    <message>
        <source>the value of %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>seen before, but the cache is full</source>
        <translation>此前出现过，但缓存已满</translation>
    </message>
    <message>
        <source>seen before, but evicted</source>
        <translation>此前出现过，但已被淘汰</translation>
    </message>
    <message>
        <source>unexplained: an earlier call had equal arguments</source>
        <translation>无法解释：较早的一次调用参数相同</translation>
    </message>
    <message>
        <source>an earlier call had the same shapes</source>
        <translation>较早的一次调用有相同的 shape</translation>
    </message>
    <message numerus="yes">
        <source>%n unserved calls of %1</source>
        <comment>%n unserved call of %1</comment>
        <translation>
            <numerusform>%1 的 %n 次未命中调用</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing of it was cached yet. Every process pays this once.</source>
        <translation>它还没有任何内容被缓存。每个进程都要付出一次。</translation>
    </message>
    <message>
        <source>In torch_npu&apos;s default mode a full cache drops nothing and takes nothing more, so these calls miss for ever.</source>
        <translation>在 torch_npu 的默认模式下，缓存满后既不淘汰也不再加入，所以这些调用永远不会命中。</translation>
    </message>
    <message>
        <source>A full cache drops its 30 least recently used entries.</source>
        <translation>缓存满后会淘汰最久未用的 30 个条目。</translation>
    </message>
    <message>
        <source>ACLNN_CACHE_LIMIT=0 turns the cache off.</source>
        <translation>ACLNN_CACHE_LIMIT=0 会关闭缓存。</translation>
    </message>
    <message>
        <source>Calls with a CPU scalar tensor, an AI CPU kernel, a key over 8,192 bytes or a data-dependent output are never cached, and none is while dumping. The stream or a float past six decimals may also differ.</source>
        <translation>含 CPU 标量张量、AI CPU 内核、超过 8,192 字节的键或输出依赖数据的调用从不缓存，dump 期间也都不缓存。也可能是流不同，或浮点数在六位小数之后不同。</translation>
    </message>
    <message>
        <source>A scalar, a stride or an offset differs, or the API is never cached, or the cache is full. Padding cannot help. A log at level 1 tells which.</source>
        <translation>标量、步长或偏移不同，或该 API 从不缓存，或缓存已满。填充无济于事。级别为 1 的日志可以分辨。</translation>
    </message>
    <message>
        <source>Its shapes are not recorded, or no earlier step shows its API. The layers of one step differ from each other, so shapes are not blamed within it.</source>
        <translation>未记录其 shape，或更早的迭代中没有该 API。一次迭代中的各层本就不同，所以不在迭代内归因于 shape。</translation>
    </message>
    <message>
        <source>The source records the miss, and not what was asked for.</source>
        <translation>来源记录了未命中，但未记录请求的内容。</translation>
    </message>
    <message>
        <source>The miss is recorded. Its cause is inferred, by comparing the call with the nearest earlier one of its API.</source>
        <translation>未命中是记录所得。其原因是与同一 API 最接近的较早调用比较后推断的。</translation>
    </message>
    <message>
        <source>this error is about no operator: the kernels package for the chip is not installed, or cannot be read</source>
        <translation>此错误与具体算子无关：该芯片的 kernels 包未安装，或无法读取</translation>
    </message>
    <message>
        <source>this error says that no binary takes an input&apos;s format, and does not name the operator. Paste the lines after it too.</source>
        <translation>此错误说没有二进制接受某个输入的格式，但未给出算子。请把其后的几行也粘贴进来。</translation>
    </message>
    <message>
        <source>&quot;Cannot find static bin&quot; is no error: the runtime goes on to the binaries for any shape</source>
        <translation>“Cannot find static bin”不是错误：运行时会继续查找适用任意 shape 的二进制</translation>
    </message>
    <message>
        <source>this package does not say which chip it is for, so leave out --soc</source>
        <translation>此算子包未说明面向哪种芯片，请去掉 --soc</translation>
    </message>
    <message>
        <source>this package has no index for the chip %1, so nothing in it runs there. It is for %2.</source>
        <translation>此算子包没有芯片 %1 的索引，其中的内容都不能在该芯片上运行。它面向 %2。</translation>
    </message>
    <message>
        <source>Every chip has a binary for the call: %1</source>
        <translation>每种芯片都有满足此调用的二进制：%1</translation>
    </message>
    <message>
        <source>No chip has a binary for the call: %1</source>
        <translation>没有芯片有满足此调用的二进制：%1</translation>
    </message>
    <message>
        <source>No binary serves the call on %1, though one does on %2</source>
        <translation>%1 上没有满足此调用的二进制，但 %2 上有</translation>
    </message>
    <message>
        <source>The error names only %1. Look for your types and formats among its signatures.</source>
        <translation>错误只给出了 %1。请在其签名中查找你的类型和格式。</translation>
    </message>
    <message>
        <source>Chips without it</source>
        <translation>没有它的芯片</translation>
    </message>
    <message>
        <source>The error came from</source>
        <translation>错误来自</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Binary, or what the nearest takes</source>
        <translation>二进制，或最接近者所接受的</translation>
    </message>
    <message>
        <source>name one capture, and another with --baseline</source>
        <translation>请指定一次捕获，并用 --baseline 指定另一次</translation>
    </message>
    <message numerus="yes">
        <source>%n launches have no time, and are left out</source>
        <comment>%n launch has no time, and is left out</comment>
        <translation>
            <numerusform>%n 次启动没有时间，未计入</numerusform>
        </translation>
    </message>
    <message>
        <source>this run records no rank</source>
        <translation>此次运行未记录 rank</translation>
    </message>
    <message>
        <source>there is no rank %1; the ranks are %2</source>
        <translation>没有 rank %1；现有的 rank 是 %2</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>The host&apos;s calls are not recorded, so whether anything compiled or missed cannot be told. A whole Level1 profile has them.</source>
        <translation>未记录 Host 调用，无法判断是否发生编译或未命中。完整的 Level1 性能数据含有这些调用。</translation>
    </message>
    <message>
        <source>this database is no Ascend profile: it has no STRING_IDS</source>
        <translation>此数据库不是昇腾性能数据：它没有 STRING_IDS</translation>
    </message>
    <message numerus="yes">
        <source>%n events have no valid time and are left out</source>
        <comment>%n event has no valid time and is left out</comment>
        <translation>
            <numerusform>%n 个事件没有有效时间，未计入</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the database</source>
        <translation>正在读取数据库</translation>
    </message>
    <message>
        <source>a profile is limited to %1 kernels and calls for each process</source>
        <translation>性能数据中每个进程最多 %1 个内核和调用</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>rank %1</translation>
    </message>
    <message>
        <source>device %1</source>
        <translation>设备 %1</translation>
    </message>
    <message>
        <source>rank %1, %2</source>
        <translation>rank %1，%2</translation>
    </message>
    <message>
        <source>this profile is still raw. Where CANN is installed, export it with msprof --export=on --output=%1, or for all that torch_npu recorded with torch_npu.profiler.profiler.analyse(&quot;%2&quot;).</source>
        <translation>此性能数据尚未导出。请在装有 CANN 的机器上用 msprof --export=on --output=%1 导出，或用 torch_npu.profiler.profiler.analyse(&quot;%2&quot;) 导出 torch_npu 记录的全部内容。</translation>
    </message>
    <message>
        <source>this profile is still raw. Where CANN is installed, export it with msprof --export=on --output=%1</source>
        <translation>此性能数据尚未导出。请在装有 CANN 的机器上用 msprof --export=on --output=%1 导出</translation>
    </message>
    <message>
        <source>is left out, as the folder holds several runs and it is not known which one this is of</source>
        <translation>未计入，因为文件夹中有多次运行，无法确定它属于哪一次</translation>
    </message>
    <message>
        <source>a database cannot be read from a pipe; name its file</source>
        <translation>无法从管道读取数据库；请指定其文件</translation>
    </message>
    <message>
        <source>this profile holds no kernel and no call of CANN&apos;s</source>
        <translation>此性能数据中没有内核，也没有 CANN 调用</translation>
    </message>
    <message>
        <source>Reading processes</source>
        <translation>正在读取进程</translation>
    </message>
    <message>
        <source>Profile with msprof --task-time=l1, or in torch_npu with profiler_level=ProfilerLevel.Level1.</source>
        <translation>请用 msprof --task-time=l1 采集，或在 torch_npu 中使用 profiler_level=ProfilerLevel.Level1。</translation>
    </message>
    <message>
        <source>the head row that this table should have is missing</source>
        <translation>此表缺少应有的表头行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no time in microseconds</source>
        <translation>“%1”不是以微秒计的时间</translation>
    </message>
    <message>
        <source>the start time %1 has lost its digits, as in a spreadsheet, so busy and idle time cannot be told; use the profiler&apos;s own file</source>
        <translation>开始时间 %1 丢失了位数（如经电子表格保存），无法区分忙碌与空闲时间；请使用性能分析器的原始文件</translation>
    </message>
    <message>
        <source>the count or the times of %1 are no numbers</source>
        <translation>%1 的次数或时间不是数字</translation>
    </message>
    <message numerus="yes">
        <source>%n events are not valid JSON and are left out; this is the first</source>
        <comment>%n event is not valid JSON and is left out</comment>
        <translation>
            <numerusform>%n 个事件不是有效的 JSON，未计入；这是第一个</numerusform>
        </translation>
    </message>
    <message>
        <source>the timeline is cut short, so its later events are missing</source>
        <translation>时间线被截断，缺少其后的事件</translation>
    </message>
    <message>
        <source>this timeline has no call of CANN&apos;s and no task of an Ascend device</source>
        <translation>此时间线中没有 CANN 调用，也没有昇腾设备的任务</translation>
    </message>
    <message>
        <source>a bus read is out of range</source>
        <translation>总线读越界</translation>
    </message>
    <message>
        <source>a bus write is out of range</source>
        <translation>总线写越界</translation>
    </message>
    <message>
        <source>calls are nested too deeply</source>
        <translation>调用嵌套过深</translation>
    </message>
    <message>
        <source>scalar division by zero</source>
        <translation>标量除以零</translation>
    </message>
    <message>
        <source>illegal instruction; often a unified-buffer address that is not aligned</source>
        <translation>非法指令；常见原因是统一缓冲区地址未对齐</translation>
    </message>
    <message>
        <source>a hardware loop has a count of zero</source>
        <translation>硬件循环的次数为零</translation>
    </message>
    <message>
        <source>a loop ends before it began</source>
        <translation>循环在开始之前就结束</translation>
    </message>
    <message>
        <source>scalar square root of a negative number</source>
        <translation>对负数求标量平方根</translation>
    </message>
    <message>
        <source>a memory check on the chip failed (hardware, not the kernel)</source>
        <translation>片上内存校验失败（硬件问题，与内核无关）</translation>
    </message>
    <message>
        <source>a matrix input holds infinity or NaN</source>
        <translation>矩阵输入含有无穷大或 NaN</translation>
    </message>
    <message>
        <source>a read and a write of L0A collide</source>
        <translation>L0A 的读与写冲突</translation>
    </message>
    <message>
        <source>an address is outside L0A</source>
        <translation>地址超出 L0A</translation>
    </message>
    <message>
        <source>a read and a write of L0B collide</source>
        <translation>L0B 的读与写冲突</translation>
    </message>
    <message>
        <source>an address is outside L0B</source>
        <translation>地址超出 L0B</translation>
    </message>
    <message>
        <source>a read and a write of L0C collide</source>
        <translation>L0C 的读与写冲突</translation>
    </message>
    <message>
        <source>a vector read and a cube write of L0C collide</source>
        <translation>L0C 的向量读与 Cube 写冲突</translation>
    </message>
    <message>
        <source>an address is outside L0C</source>
        <translation>地址超出 L0C</translation>
    </message>
    <message>
        <source>instructions were fetched from a bad address; the binary may have been unloaded</source>
        <translation>从错误的地址取指；二进制可能已被卸载</translation>
    </message>
    <message>
        <source>bad AIPP settings</source>
        <translation>AIPP 设置有误</translation>
    </message>
    <message>
        <source>load3d has a base address out of range</source>
        <translation>load3d 的基地址越界</translation>
    </message>
    <message>
        <source>a transfer used a bad global-memory address, or memory on another device did not answer</source>
        <translation>搬运使用了错误的全局内存地址，或另一设备上的内存没有响应</translation>
    </message>
    <message>
        <source>load3d has a bad parameter</source>
        <translation>load3d 的参数有误</translation>
    </message>
    <message>
        <source>a compressed load has the wrong number of index entries</source>
        <translation>压缩加载的索引项数不对</translation>
    </message>
    <message>
        <source>a transfer has a bad burst length</source>
        <translation>搬运的 burst 长度有误</translation>
    </message>
    <message>
        <source>a transfer has a bad burst count</source>
        <translation>搬运的 burst 次数有误</translation>
    </message>
    <message>
        <source>a transfer reads outside an on-chip buffer</source>
        <translation>搬运读到了片上缓冲区之外</translation>
    </message>
    <message>
        <source>a transfer writes outside an on-chip buffer</source>
        <translation>搬运写到了片上缓冲区之外</translation>
    </message>
    <message>
        <source>a new index table arrived before the last was finished</source>
        <translation>上一张索引表尚未用完，新的就已到达</translation>
    </message>
    <message>
        <source>two transfers collide in L0A</source>
        <translation>两次搬运在 L0A 中冲突</translation>
    </message>
    <message>
        <source>two transfers collide in L0B</source>
        <translation>两次搬运在 L0B 中冲突</translation>
    </message>
    <message>
        <source>load2d reads outside L1</source>
        <translation>load2d 读到了 L1 之外</translation>
    </message>
    <message>
        <source>decompression failed</source>
        <translation>解压失败</translation>
    </message>
    <message>
        <source>load3d writes outside its buffer</source>
        <translation>load3d 写到了其缓冲区之外</translation>
    </message>
    <message>
        <source>load2d writes outside its buffer</source>
        <translation>load2d 写到了其缓冲区之外</translation>
    </message>
    <message>
        <source>the vector unit got bad data from the scalar unit</source>
        <translation>向量单元从标量单元得到了错误数据</translation>
    </message>
    <message>
        <source>the vector unit got bad data from a transfer</source>
        <translation>向量单元从搬运得到了错误数据</translation>
    </message>
    <message>
        <source>the vector unit got bad data from itself</source>
        <translation>向量单元从自身得到了错误数据</translation>
    </message>
    <message>
        <source>vector division by zero</source>
        <translation>向量除以零</translation>
    </message>
    <message>
        <source>a vector instruction has an all-zero mask</source>
        <translation>向量指令的掩码全为零</translation>
    </message>
    <message>
        <source>vector data holds infinity or NaN</source>
        <translation>向量数据含有无穷大或 NaN</translation>
    </message>
    <message>
        <source>the vector and cube units collide in L0C</source>
        <translation>向量单元与 Cube 单元在 L0C 中冲突</translation>
    </message>
    <message>
        <source>vector logarithm of a negative number</source>
        <translation>对负数求向量对数</translation>
    </message>
    <message>
        <source>vector square root of a negative number</source>
        <translation>对负数求向量平方根</translation>
    </message>
    <message>
        <source>a vector instruction writes two blocks to one address</source>
        <translation>向量指令把两个块写到同一地址</translation>
    </message>
    <message>
        <source>a vector read and write of the unified buffer collide</source>
        <translation>统一缓冲区的向量读与写冲突</translation>
    </message>
    <message>
        <source>a vector instruction reads or writes outside the unified buffer</source>
        <translation>向量指令读写到了统一缓冲区之外</translation>
    </message>
    <message>
        <source>bus interface error</source>
        <translation>总线接口错误</translation>
    </message>
    <message>
        <source>col2img has a bad parameter</source>
        <translation>col2img 的参数有误</translation>
    </message>
    <message>
        <source>a scalar input is infinity or NaN</source>
        <translation>标量输入是无穷大或 NaN</translation>
    </message>
    <message>
        <source>small-channel mode is on where it is not allowed</source>
        <translation>在不允许之处开启了小通道模式</translation>
    </message>
    <message>
        <source>an atomic transfer is not aligned to its type</source>
        <translation>原子搬运未按其类型对齐</translation>
    </message>
    <message>
        <source>a vector instruction uses a unified-buffer address that is not aligned</source>
        <translation>向量指令使用了未对齐的统一缓冲区地址</translation>
    </message>
    <message>
        <source>a vector instruction has a bad parameter</source>
        <translation>向量指令的参数有误</translation>
    </message>
    <message>
        <source>an undefined vector instruction: bad parameters, or a binary for another version</source>
        <translation>未定义的向量指令：参数有误，或二进制属于另一版本</translation>
    </message>
    <message>
        <source>a scalar global-memory address is wider than 48 bits</source>
        <translation>标量的全局内存地址超过 48 位</translation>
    </message>
    <message>
        <source>a scalar load or store used a bad global-memory address, or memory on another device did not answer</source>
        <translation>标量读写使用了错误的全局内存地址，或另一设备上的内存没有响应</translation>
    </message>
    <message>
        <source>a transfer address is not aligned to its type</source>
        <translation>搬运地址未按其类型对齐</translation>
    </message>
    <message>
        <source>bad depthwise padding</source>
        <translation>depthwise 的填充有误</translation>
    </message>
    <message>
        <source>a depthwise feature map is less than 3 high</source>
        <translation>depthwise 特征图的高度小于 3</translation>
    </message>
    <message>
        <source>a Winograd load writes outside L0B</source>
        <translation>Winograd 加载写到了 L0B 之外</translation>
    </message>
    <message>
        <source>a Winograd load reads outside L1</source>
        <translation>Winograd 加载读到了 L1 之外</translation>
    </message>
    <message>
        <source>a Winograd load has a bad size or padding</source>
        <translation>Winograd 加载的大小或填充有误</translation>
    </message>
    <message>
        <source>load3d reads outside L1</source>
        <translation>load3d 读到了 L1 之外</translation>
    </message>
    <message>
        <source>scalar floating-point division by zero</source>
        <translation>标量浮点除以零</translation>
    </message>
    <message>
        <source>scalar floating-point square root of a negative number</source>
        <translation>对负数求标量浮点平方根</translation>
    </message>
    <message>
        <source>bus error in a context switch</source>
        <translation>上下文切换时总线出错</translation>
    </message>
    <message>
        <source>a fixpipe address is not aligned</source>
        <translation>fixpipe 地址未对齐</translation>
    </message>
    <message>
        <source>a fixpipe instruction has a bad parameter</source>
        <translation>fixpipe 指令的参数有误</translation>
    </message>
    <message>
        <source>fixpipe reads outside L0C</source>
        <translation>fixpipe 读到了 L0C 之外</translation>
    </message>
    <message>
        <source>fixpipe reads outside L1</source>
        <translation>fixpipe 读到了 L1 之外</translation>
    </message>
    <message>
        <source>fixpipe reads outside the unified buffer</source>
        <translation>fixpipe 读到了统一缓冲区之外</translation>
    </message>
    <message>
        <source>fixpipe writes outside L1</source>
        <translation>fixpipe 写到了 L1 之外</translation>
    </message>
    <message>
        <source>fixpipe writes outside the unified buffer</source>
        <translation>fixpipe 写到了统一缓冲区之外</translation>
    </message>
    <message>
        <source>fixpipe writes outside its own buffer</source>
        <translation>fixpipe 写到了其自身缓冲区之外</translation>
    </message>
    <message>
        <source>fixpipe reads outside its own buffer</source>
        <translation>fixpipe 读到了其自身缓冲区之外</translation>
    </message>
    <message>
        <source>bad settings of a hardware wait or set</source>
        <translation>硬件 wait 或 set 的设置有误</translation>
    </message>
    <message>
        <source>a cube synchronisation counter went below zero</source>
        <translation>Cube 同步计数器小于零</translation>
    </message>
    <message>
        <source>a cube synchronisation counter overflowed</source>
        <translation>Cube 同步计数器溢出</translation>
    </message>
    <message>
        <source>a transfer has a bad parameter</source>
        <translation>搬运的参数有误</translation>
    </message>
    <message>
        <source>bad settings of HEBCD</source>
        <translation>HEBCD 设置有误</translation>
    </message>
    <message>
        <source>bad settings of HEBCE</source>
        <translation>HEBCE 设置有误</translation>
    </message>
    <message>
        <source>bad settings of WAIPP</source>
        <translation>WAIPP 设置有误</translation>
    </message>
    <message>
        <source>commands came in a wrong order</source>
        <translation>命令的顺序有误</translation>
    </message>
    <message>
        <source>a scalar access is outside an on-chip buffer</source>
        <translation>标量访问超出片上缓冲区</translation>
    </message>
    <message>
        <source>a stack access missed the cache in buffer mode</source>
        <translation>缓冲区模式下栈访问未命中缓存</translation>
    </message>
    <message>
        <source>a transfer writes outside the unified buffer</source>
        <translation>搬运写到了统一缓冲区之外</translation>
    </message>
    <message>
        <source>a transfer reads outside the unified buffer</source>
        <translation>搬运读到了统一缓冲区之外</translation>
    </message>
    <message>
        <source>a cube instruction has a bad parameter</source>
        <translation>Cube 指令的参数有误</translation>
    </message>
    <message>
        <source>a CRC check failed (hardware)</source>
        <translation>CRC 校验失败（硬件）</translation>
    </message>
    <message>
        <source>a transfer timed out</source>
        <translation>搬运超时</translation>
    </message>
    <message>
        <source>a transfer&apos;s read of the unified buffer collides with a write</source>
        <translation>搬运对统一缓冲区的读与一次写冲突</translation>
    </message>
    <message>
        <source>a transfer&apos;s write of the unified buffer collides with another access</source>
        <translation>搬运对统一缓冲区的写与另一次访问冲突</translation>
    </message>
    <message>
        <source>a transfer&apos;s table write overflows</source>
        <translation>搬运的表写入溢出</translation>
    </message>
    <message>
        <source>a transfer&apos;s table read overflows</source>
        <translation>搬运的表读取溢出</translation>
    </message>
    <message>
        <source>a scalar read of the unified buffer collides with a write</source>
        <translation>标量对统一缓冲区的读与一次写冲突</translation>
    </message>
    <message>
        <source>a scalar write of the unified buffer collides with another access</source>
        <translation>标量对统一缓冲区的写与另一次访问冲突</translation>
    </message>
    <message>
        <source>a scalar access is outside the unified buffer</source>
        <translation>标量访问超出统一缓冲区</translation>
    </message>
    <message>
        <source>a scalar atomic touches memory with a write still pending</source>
        <translation>标量原子操作访问了尚有写入未完成的内存</translation>
    </message>
    <message>
        <source>a cross-core flag was set more than 15 times</source>
        <translation>核间标志被置位超过 15 次</translation>
    </message>
    <message>
        <source>a fixpipe global-memory address is wider than 48 bits</source>
        <translation>fixpipe 的全局内存地址超过 48 位</translation>
    </message>
    <message>
        <source>the cube unit reads outside the fixpipe buffer</source>
        <translation>Cube 单元读到了 fixpipe 缓冲区之外</translation>
    </message>
    <message>
        <source>a fixpipe read and a cube write of L0C collide</source>
        <translation>L0C 的 fixpipe 读与 Cube 写冲突</translation>
    </message>
    <message>
        <source>a data exception on a transfer&apos;s access</source>
        <translation>搬运访问时发生数据异常</translation>
    </message>
    <message>
        <source>a data exception on a scalar access</source>
        <translation>标量访问时发生数据异常</translation>
    </message>
    <message>
        <source>a data exception on a vector access</source>
        <translation>向量访问时发生数据异常</translation>
    </message>
    <message>
        <source>a vector instruction timed out</source>
        <translation>向量指令超时</translation>
    </message>
    <message>
        <source>an undefined vector instruction</source>
        <translation>未定义的向量指令</translation>
    </message>
    <message>
        <source>a vector instruction has a bad mask</source>
        <translation>向量指令的掩码有误</translation>
    </message>
    <message>
        <source>a vector instruction has a bad sqzn</source>
        <translation>向量指令的 sqzn 有误</translation>
    </message>
    <message>
        <source>a VCI input is out of range</source>
        <translation>VCI 输入越界</translation>
    </message>
    <message>
        <source>a vector loop is malformed</source>
        <translation>向量循环的结构有误</translation>
    </message>
    <message>
        <source>a vector loop has a count of zero</source>
        <translation>向量循环的次数为零</translation>
    </message>
    <message>
        <source>the vector code breaks the instruction set&apos;s rules of order or count</source>
        <translation>向量代码违反了指令集对顺序或数量的规定</translation>
    </message>
    <message>
        <source>the bus gave the vector unit a bad reply</source>
        <translation>总线给向量单元的响应有误</translation>
    </message>
    <message>
        <source>the scalar unit did not answer the vector unit</source>
        <translation>标量单元没有响应向量单元</translation>
    </message>
    <message>
        <source>AI Core timeout</source>
        <translation>AI Core 超时</translation>
    </message>
    <message>
        <source>AI Core exception</source>
        <translation>AI Core 异常</translation>
    </message>
    <message>
        <source>AI Core trap</source>
        <translation>AI Core 陷入（trap）</translation>
    </message>
    <message>
        <source>AI CPU timeout</source>
        <translation>AI CPU 超时</translation>
    </message>
    <message>
        <source>AI CPU exception</source>
        <translation>AI CPU 异常</translation>
    </message>
    <message>
        <source>vector core timeout</source>
        <translation>Vector Core 超时</translation>
    </message>
    <message>
        <source>vector core exception</source>
        <translation>Vector Core 异常</translation>
    </message>
    <message>
        <source>vector core trap</source>
        <translation>Vector Core 陷入（trap）</translation>
    </message>
    <message>
        <source>this is the kernel&apos;s pack, but its binary is missing, so the function cannot be told</source>
        <translation>这是该内核的内核包，但缺少二进制，无法确定函数</translation>
    </message>
    <message>
        <source>this is the kernel&apos;s pack, but its binary has another digest, so the function cannot be told</source>
        <translation>这是该内核的内核包，但二进制的摘要不同，无法确定函数</translation>
    </message>
    <message>
        <source>this binary has no function %1</source>
        <translation>此二进制中没有函数 %1</translation>
    </message>
    <message>
        <source>a core stopped past the end of this binary&apos;s code, so it may be another build</source>
        <translation>有一个核停在此二进制的代码末尾之后，它可能是另一次构建</translation>
    </message>
    <message>
        <source>no pack here has the kernel %1</source>
        <translation>这里没有内核包含有内核 %1</translation>
    </message>
    <message>
        <source>other packs have this kernel too, with other binaries; name only the folder of the chip that ran it</source>
        <translation>其他内核包也含有此内核，但二进制不同；请只指定运行它的芯片的文件夹</translation>
    </message>
    <message>
        <source>AI Core</source>
        <translation>AI Core</translation>
    </message>
    <message>
        <source>vector core</source>
        <translation>Vector Core</translation>
    </message>
    <message>
        <source>AI CPU</source>
        <translation>AI CPU</translation>
    </message>
    <message>
        <source>the reason is in the device&apos;s own log</source>
        <translation>原因在设备自己的日志中</translation>
    </message>
    <message>
        <source>the lines that give the error are missing</source>
        <translation>缺少给出错误的那几行</translation>
    </message>
    <message>
        <source>no error bit is set, so it timed out or stopped itself, as at its own check of an index</source>
        <translation>没有错误位被置位，因此是超时或自行停止，例如在它自己检查索引时</translation>
    </message>
    <message>
        <source>A kernel that the text does not name</source>
        <translation>文本未给出名称的一个内核</translation>
    </message>
    <message>
        <source>%1 failed on the %2: %3.</source>
        <translation>%1 在 %2 上失败：%3。</translation>
    </message>
    <message>
        <source>%1 (retCode %2, error %3)</source>
        <translation>%1（retCode %2，错误 %3）</translation>
    </message>
    <message>
        <source>%1, or a little before</source>
        <translation>%1，或稍早之处</translation>
    </message>
    <message>
        <source>%1 from the kernel&apos;s entry</source>
        <translation>距内核入口 %1</translation>
    </message>
    <message>
        <source>%1 from the kernel&apos;s entry, or a little before</source>
        <translation>距内核入口 %1，或稍早之处</translation>
    </message>
    <message>
        <source>not known: the core was running other code, or its line is cut</source>
        <translation>未知：该核当时在运行其他代码，或其日志行被截断</translation>
    </message>
    <message>
        <source>stream %1</source>
        <translation>流 %1</translation>
    </message>
    <message>
        <source>task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>The log says</source>
        <translation>日志原文</translation>
    </message>
    <message>
        <source>For its source line, run</source>
        <translation>要查源码行，请运行</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>内核包</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>The reason is in the device&apos;s own log, in ~/ascend/log/debug/device-N.</source>
        <translation>原因在设备自己的日志中，位于 ~/ascend/log/debug/device-N。</translation>
    </message>
    <message>
        <source>The line that names the kernel comes later. Open the whole log, in ~/ascend/log/debug/plog.</source>
        <translation>给出内核名称的行在后面。请打开完整的日志，位于 ~/ascend/log/debug/plog。</translation>
    </message>
    <message>
        <source>For the function, name the folder with the kernel&apos;s pack: Find in Packs in the window, or --packs.</source>
        <translation>要确定函数，请指定含有该内核的内核包的文件夹：窗口中的“在内核包中查找”，或 --packs。</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>出了什么问题</translation>
    </message>
    <message>
        <source>There is no fault.</source>
        <translation>没有故障。</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核</translation>
    </message>
    <message>
        <source>Stopped at</source>
        <translation>停止位置</translation>
    </message>
    <message>
        <source>From the kernel&apos;s entry. The core runs on a little past the instruction that fails.</source>
        <translation>从内核入口算起。核会在失败的指令之后再运行一小段。</translation>
    </message>
    <message>
        <source>Failed at</source>
        <translation>失败位置</translation>
    </message>
    <message>
        <source>From the kernel&apos;s entry, by the address that the failing unit has kept</source>
        <translation>从内核入口算起，依据出错单元保留的地址</translation>
    </message>
    <message>
        <source>In the object</source>
        <translation>在目标文件中</translation>
    </message>
    <message>
        <source>No core is named.</source>
        <translation>未给出任何核。</translation>
    </message>
    <message>
        <source>No device fault is recorded here.</source>
        <translation>这里没有记录设备故障。</translation>
    </message>
    <message>
        <source>A line reports this status, but none describes the fault: %1.</source>
        <translation>有一行报告了此状态，但没有行描述该故障：%1。</translation>
    </message>
    <message>
        <source>No device fault is recorded in the part that could be read.</source>
        <translation>能读取的部分中没有记录设备故障。</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>到哪里找</translation>
    </message>
    <message>
        <source>CANN writes a fault to ~/ascend/log/debug/plog, at any log level.</source>
        <translation>无论日志级别如何，CANN 都把故障写入 ~/ascend/log/debug/plog。</translation>
    </message>
    <message>
        <source>%1 faults. The first: %2</source>
        <translation>%1 个故障。第一个：%2</translation>
    </message>
    <message>
        <source>In Python</source>
        <translation>在 Python 中</translation>
    </message>
    <message>
        <source>A traceback usually names a later call, which only waited for this kernel.</source>
        <translation>回溯通常指向之后的某次调用，而它只是在等待此内核。</translation>
    </message>
    <message>
        <source>The device waits for communication %1 of the time.</source>
        <translation>设备有 %1 的时间在等待通信。</translation>
    </message>
    <message>
        <source>The device is idle %1 of the time, probably waiting for the host.</source>
        <translation>设备有 %1 的时间空闲，很可能在等待 Host。</translation>
    </message>
    <message>
        <source>The device computes %1 of the time.</source>
        <translation>设备有 %1 的时间在计算。</translation>
    </message>
    <message>
        <source>The device is idle %1 of the time. The timeline shows what the host does meanwhile; larger batches or a graph give the device more work for each call.</source>
        <translation>设备有 %1 的时间空闲。时间线显示 Host 此时在做什么；更大的批量或使用图，可让每次调用给设备更多工作。</translation>
    </message>
    <message>
        <source>Communication with no computing beside it takes %1 of the time. That includes waiting for slower ranks.</source>
        <translation>未与计算重叠的通信占 %1 的时间。其中包括等待较慢的 rank。</translation>
    </message>
    <message>
        <source>TransData and Cast, which only change a format or a type, take %1: %2 of the kernels&apos; time.</source>
        <translation>只改变格式或类型的 TransData 和 Cast 用了 %1：占内核时间的 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 runs on the AI CPU, %n times for %2. Often the AI Core has no kernel for that type.</source>
        <comment>%1 runs on the AI CPU, once for %2. Often the AI Core has no kernel for that type.</comment>
        <translation>
            <numerusform>%1 在 AI CPU 上运行，%n 次共 %2。通常是因为 AI Core 没有该类型的内核。</numerusform>
        </translation>
    </message>
    <message>
        <source>The slowest is %1: it spends %2 outside communication, and the quickest %3.</source>
        <translation>最慢的是 %1：它在通信之外用了 %2，最快的用了 %3。</translation>
    </message>
    <message>
        <source>Computing alone takes longest on %1: %2.</source>
        <translation>单看计算，%1 用时最长：%2。</translation>
    </message>
    <message numerus="yes">
        <source>For %n kernels a core&apos;s time is over twice the duration, so their pipe ratios cannot be trusted.</source>
        <comment>For %n kernel a core&apos;s time is over twice the duration, so its pipe ratios cannot be trusted.</comment>
        <translation>
            <numerusform>有 %n 个内核的核时间超过其耗时的两倍，它们的流水占比不可信。</numerusform>
        </translation>
    </message>
    <message>
        <source>cube unit</source>
        <translation>Cube 单元</translation>
    </message>
    <message>
        <source>vector unit</source>
        <translation>向量单元</translation>
    </message>
    <message>
        <source>scalar unit</source>
        <translation>标量单元</translation>
    </message>
    <message>
        <source>moves on the chip</source>
        <translation>片上搬运</translation>
    </message>
    <message>
        <source>loads from memory</source>
        <translation>从内存读入</translation>
    </message>
    <message>
        <source>stores to memory</source>
        <translation>写出到内存</translation>
    </message>
    <message>
        <source>stores from the cube unit</source>
        <translation>从 Cube 单元写出</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2：%3</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>No kernel&apos;s time is recorded.</source>
        <translation>未记录任何内核的时间。</translation>
    </message>
    <message>
        <source>Of the time of all kernels, without communication</source>
        <translation>占所有内核时间（不含通信）的比例</translation>
    </message>
    <message>
        <source>Busiest pipe</source>
        <translation>最忙的流水</translation>
    </message>
    <message>
        <source>A core&apos;s pipes work at the same time, so the busiest is the likely limit</source>
        <translation>一个核的各条流水同时工作，所以最忙的一条很可能是瓶颈</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Hotspots</source>
        <translation>热点</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>Not overlapped</source>
        <translation>未重叠</translation>
    </message>
    <message>
        <source>Communication during which nothing was computed</source>
        <translation>期间没有任何计算的通信</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>%1 (slowest)</source>
        <translation>%1（最慢）</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Baseline time</source>
        <translation>基线时间</translation>
    </message>
    <message>
        <source>Baseline launches</source>
        <translation>基线启动次数</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>没有突出的问题。</translation>
    </message>
    <message>
        <source>%1, going by its name</source>
        <translation>%1（依据其名称）</translation>
    </message>
    <message>
        <source>Launched by</source>
        <translation>启动者</translation>
    </message>
    <message>
        <source>%1; types %2; formats %3</source>
        <translation>%1；类型 %2；格式 %3</translation>
    </message>
    <message>
        <source>the baseline has no process of its rank, so it is not compared</source>
        <translation>基线中没有与其 rank 相同的进程，因此不作比较</translation>
    </message>
    <message>
        <source>the baseline has none of these ranks; name one process on each side</source>
        <translation>基线中没有这些 rank；请在两边各指定一个进程</translation>
    </message>
    <message>
        <source>only one side records shapes, so each operator shows as removed and added</source>
        <translation>只有一边记录了 shape，所以每个算子都显示为先删除后新增</translation>
    </message>
    <message>
        <source>%1 takes %2 of the kernels&apos; %3.</source>
        <translation>%1 占内核总时间 %3 的 %2。</translation>
    </message>
    <message>
        <source>A step takes %1, and %2 in the baseline.</source>
        <translation>一次迭代用时 %1，基线中为 %2。</translation>
    </message>
    <message>
        <source>The kernels take %1 in all, and %2 in the baseline.</source>
        <translation>内核共用时 %1，基线中为 %2。</translation>
    </message>
    <message>
        <source>Of the operators, %1 changed most: %2 more.</source>
        <translation>算子中 %1 变化最大：多了 %2。</translation>
    </message>
    <message>
        <source>Of the operators, %1 changed most: %2 less.</source>
        <translation>算子中 %1 变化最大：少了 %2。</translation>
    </message>
    <message>
        <source>%1 computing, %2 idle</source>
        <translation>计算 %1，空闲 %2</translation>
    </message>
    <message>
        <source>%1 computing, %2 communication that is not overlapped, %3 idle</source>
        <translation>计算 %1，未重叠的通信 %2，空闲 %3</translation>
    </message>
    <message>
        <source>a step</source>
        <translation>每次迭代</translation>
    </message>
    <message>
        <source>From the first kernel&apos;s start to the last one&apos;s end</source>
        <translation>从第一个内核开始到最后一个内核结束</translation>
    </message>
    <message>
        <source>computing</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>%1 processes, whose times are summed</source>
        <translation>%1 个进程，时间为其总和</translation>
    </message>
    <message numerus="yes">
        <source>%n steps</source>
        <comment>%n step</comment>
        <translation>
            <numerusform>%n 次迭代</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no kernel table, so they are the timeline&apos;s tasks that look like kernels, and have no shapes. Open the whole profile folder for more.</source>
        <translation>没有内核表，所以取的是时间线中像内核的任务，且没有 shape。打开整个性能数据文件夹可得到更多信息。</translation>
    </message>
    <message>
        <source>Shapes are missing.</source>
        <translation>缺少 shape。</translation>
    </message>
    <message>
        <source>Shapes and cores are missing, so work on the AI CPU cannot be told. The operators go by the kernels&apos; names.</source>
        <translation>缺少 shape 和核类型，无法判断 AI CPU 上的工作。算子依据内核名称确定。</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>The kernels&apos; times. They are in kernel_details.csv, in op_summary_*.csv or in the database: open the whole profile folder.</source>
        <translation>内核的时间。它们在 kernel_details.csv、op_summary_*.csv 或数据库中：请打开整个性能数据文件夹。</translation>
    </message>
    <message>
        <source>One process used several, and it counts as computing while any of them does.</source>
        <translation>一个进程用了多个设备，只要其中之一在计算就算作计算。</translation>
    </message>
    <message>
        <source>A step now</source>
        <translation>现在的一次迭代</translation>
    </message>
    <message>
        <source>In the baseline</source>
        <translation>基线中</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>不下结论</translation>
    </message>
    <message>
        <source>Two recordings give no confidence interval, so a small difference may be noise.</source>
        <translation>两次记录给不出置信区间，小的差异可能只是噪声。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>迭代 %1</translation>
    </message>
    <message>
        <source>Unserved calls</source>
        <translation>未命中的调用</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation>流 %1</translation>
    </message>
    <message>
        <source>Time since the profile began</source>
        <translation>自性能数据开始以来的时间</translation>
    </message>
    <message>
        <source>has no line of a CANN log</source>
        <translation>没有任何 CANN 日志行</translation>
    </message>
    <message>
        <source>this folder holds no log. CANN writes its own to ~/ascend/log.</source>
        <translation>此文件夹中没有日志。CANN 把日志写到 ~/ascend/log。</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>No line passes the filter.</source>
        <translation>没有行符合筛选条件。</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>This CANN log records a device fault.</source>
        <translation>此 CANN 日志记录了设备故障。</translation>
    </message>
    <message>
        <source>This CANN log records operator calls or compiles.</source>
        <translation>此 CANN 日志记录了算子调用或编译。</translation>
    </message>
    <message>
        <source>This CANN log records no device fault, and nothing about a cache.</source>
        <translation>此 CANN 日志没有记录设备故障，也没有关于缓存的内容。</translation>
    </message>
    <message>
        <source>Faults, or kernelscope-cli faults, names its kernel and its error.</source>
        <translation>“故障”或 kernelscope-cli faults 会给出其内核和错误。</translation>
    </message>
    <message>
        <source>Explain the Misses, or kernelscope-cli explain, says what missed and why.</source>
        <translation>“解释未命中”或 kernelscope-cli explain 会说明什么未命中及其原因。</translation>
    </message>
    <message>
        <source>Compiling for graphs</source>
        <translation>为图编译</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 lines are listed. Choose a level, a module or a process.</source>
        <translation>只列出了 %2 行中的前 %1 行。请选择级别、模块或进程。</translation>
    </message>
    <message numerus="yes">
        <source>%n lines</source>
        <comment>%n line</comment>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n processes</source>
        <comment>%n process</comment>
        <translation>
            <numerusform>%n 个进程</numerusform>
        </translation>
    </message>
    <message>
        <source>CANN log: %1</source>
        <translation>CANN 日志：%1</translation>
    </message>
    <message numerus="yes">
        <source>lines</source>
        <comment>line</comment>
        <translation>
            <numerusform>行</numerusform>
        </translation>
    </message>
    <message>
        <source>--table lines lists them; --level, --module and --pid choose among them.</source>
        <translation>--table lines 列出各行；--level、--module 和 --pid 用于筛选。</translation>
    </message>
    <message>
        <source>%1 processes</source>
        <translation>%1 个进程</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n lines of %1, from %2 to %3 (%4; %5).</source>
        <comment>It holds %n line of %1, from %2 to %3 (%4; %5).</comment>
        <translation>
            <numerusform>它含有 %1 的 %n 行，从 %2 到 %3（%4；%5）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Compiling for its graphs took %1.</source>
        <translation>为其中的图编译用了 %1。</translation>
    </message>
    <message>
        <source>It records a device fault, which kernelscope-cli faults explains.</source>
        <translation>它记录了设备故障，可用 kernelscope-cli faults 解释。</translation>
    </message>
    <message>
        <source>This is the run log, which has INFO lines at any level and never a cache&apos;s. Record with ASCEND_GLOBAL_LOG_LEVEL=1, and open debug/plog.</source>
        <translation>这是运行日志，任何级别下都有 INFO 行，但从不含缓存的行。请用 ASCEND_GLOBAL_LOG_LEVEL=1 记录，并打开 debug/plog。</translation>
    </message>
    <message>
        <source>Its level is too high for calls and compiles to show. Record with ASCEND_GLOBAL_LOG_LEVEL=1, or for far fewer lines ASCEND_MODULE_LOG_LEVEL=OP=1:ASCENDCL=1. A profile is cheaper still.</source>
        <translation>其级别过高，不显示调用和编译。请用 ASCEND_GLOBAL_LOG_LEVEL=1 记录，或用 ASCEND_MODULE_LOG_LEVEL=OP=1:ASCENDCL=1 以大幅减少行数。采集性能数据的开销更小。</translation>
    </message>
    <message>
        <source>Its level was low enough, but it has no single-operator call and no compile: a graph or a model ran, or this is the log of another process.</source>
        <translation>其级别足够低，但没有单算子调用，也没有编译：运行的是图或模型，或者这是另一个进程的日志。</translation>
    </message>
    <message>
        <source>this is not a JSON list</source>
        <translation>这不是 JSON 列表</translation>
    </message>
    <message>
        <source>an element of a list is limited to %1 bytes</source>
        <translation>列表的一个元素最多 %1 字节</translation>
    </message>
    <message>
        <source>this file unpacks to more than an archive may; unpack it first</source>
        <translation>此文件解压后超过了压缩包的上限；请先解压</translation>
    </message>
    <message>
        <source>the database is cut or damaged: %1</source>
        <translation>数据库被截断或已损坏：%1</translation>
    </message>
    <message>
        <source>This folder holds a profile.</source>
        <translation>此文件夹含有性能数据。</translation>
    </message>
    <message>
        <source>This folder holds logs.</source>
        <translation>此文件夹含有日志。</translation>
    </message>
    <message>
        <source>Paste an error above, or open a log from ~/ascend/log.</source>
        <translation>请在上方粘贴错误，或打开 ~/ascend/log 中的日志。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>Lines of %1</source>
        <translation>%1 的各行</translation>
    </message>
    <message>
        <source>this profile has no shapes and no calls of the host, as at level 0. Record it with msprof --task-time=l1, or in torch_npu with profiler_level=ProfilerLevel.Level1.</source>
        <translation>此性能数据没有 shape，也没有主机侧调用（级别 0 即如此）。请用 msprof --task-time=l1 采集，或在 torch_npu 中设置 profiler_level=ProfilerLevel.Level1。</translation>
    </message>
    <message>
        <source>%1 logs say nothing of a cache; this is the first, and says why when it is opened alone</source>
        <translation>%1 个日志未提及缓存；这是第一个，单独打开它可查看原因</translation>
    </message>
    <message numerus="yes">
        <source>%1 compiled %n times, for %2.</source>
        <comment>%1 compiled once, for %2.</comment>
        <translation>
            <numerusform>%1 编译了 %n 次，耗时 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Compiling took %1.</source>
        <translation>编译耗时 %1。</translation>
    </message>
    <message>
        <source>Kernels of aclnn ran, but no call of it is recorded, so this profile cannot tell whether the cache served them.</source>
        <translation>运行了 aclnn 的内核，但未记录其调用，因此无法从此性能数据判断缓存是否命中。</translation>
    </message>
    <message>
        <source>A binary takes these types and formats, and only its key&apos;s mode differs. Whether the runtime falls back to it is not known.</source>
        <translation>有二进制文件接受这些类型和格式，仅其键中的模式不同。运行时是否会回退到它，尚不清楚。</translation>
    </message>
    <message>
        <source>it points to memory that OpenCL has not allocated, or that has been freed</source>
        <translation>它指向的内存不是 OpenCL 分配的，或已被释放</translation>
    </message>
    <message>
        <source>argument %1 (%2) shares writable memory with another, at a distance that is no multiple of the device&apos;s alignment of %3 bytes</source>
        <translation>参数 %1（%2）与另一参数共用可写内存，且两者的间距不是设备对齐值 %3 字节的整数倍</translation>
    </message>
    <message>
        <source>it was set by an extension&apos;s call that is not recorded</source>
        <translation>它由未被记录的扩展调用设置</translation>
    </message>
    <message>
        <source>it is a bare address on the device</source>
        <translation>它是设备上的裸地址</translation>
    </message>
    <message>
        <source>its object has been released, or was made by an extension&apos;s call that is not recorded</source>
        <translation>其对象已被释放，或由未被记录的扩展调用创建</translation>
    </message>
    <message>
        <source>it may follow pointers to memory that is not among its arguments</source>
        <translation>它可能通过指针访问参数之外的内存</translation>
    </message>
    <message>
        <source>it followed many that the driver refused, so its inputs were not read</source>
        <translation>此前驱动已多次拒绝启动，因此未读取它的输入</translation>
    </message>
    <message>
        <source>its memory holds pointers, which would lead nowhere in a replay</source>
        <translation>其内存中含有指针，回放时这些指针无效</translation>
    </message>
    <message>
        <source>Say why a driver does not load, and qualify a device</source>
        <translation>说明驱动为何无法加载，并检验设备</translation>
    </message>
    <message>
        <source>A saved report to show, in place of a new one</source>
        <translation>显示已保存的报告，而不重新检查</translation>
    </message>
    <message>
        <source>Save the report to this file</source>
        <translation>将报告保存到此文件</translation>
    </message>
    <message>
        <source>Run only this row, and icds</source>
        <translation>只运行此检查项和 icds</translation>
    </message>
    <message>
        <source>Leave this row out</source>
        <translation>跳过此检查项</translation>
    </message>
    <message>
        <source>give a saved report to show, or -o for a new one, but not both</source>
        <translation>请指定要显示的已保存报告，或用 -o 保存新报告，二者不能同时使用</translation>
    </message>
    <message>
        <source>the last rows, crash and hang, can reset a GPU and so disturb its display and its other users; --skip crash --skip hang leaves them out</source>
        <translation>最后两项 crash 和 hang 可能导致 GPU 复位，从而影响其显示和其他用户；可用 --skip crash --skip hang 跳过</translation>
    </message>
    <message>
        <source>Shell text to put before the worker there, such as &apos;module load cuda &amp;&amp; srun --gres=gpu:1&apos;</source>
        <translation>放在远程工作进程之前的 shell 文本，例如 &apos;module load cuda &amp;&amp; srun --gres=gpu:1&apos;</translation>
    </message>
    <message>
        <source>NAME=VALUE: a variable for the worker there</source>
        <translation>NAME=VALUE：远程工作进程的环境变量</translation>
    </message>
    <message>
        <source>--remote-prefix and --remote-env need --remote</source>
        <translation>--remote-prefix 和 --remote-env 需要与 --remote 一起使用</translation>
    </message>
    <message>
        <source>At most this many build at once for a device. Default: one a core, up to 8</source>
        <translation>每个设备最多同时进行的构建数。默认：每核一个，最多 8 个</translation>
    </message>
    <message>
        <source>a report of doctor&apos;s</source>
        <translation>设备诊断报告</translation>
    </message>
    <message>
        <source>Refused launches</source>
        <translation>被拒绝的启动</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>OpenCL loader</source>
        <translation>OpenCL 加载器</translation>
    </message>
    <message>
        <source>%1, in place of %2, which has no layers</source>
        <translation>%1，替代不支持层的 %2</translation>
    </message>
    <message>
        <source>launches that the driver refused: %1, the first of them of %2: %3</source>
        <translation>被驱动拒绝的启动：%1 次，第一次属于 %2：%3</translation>
    </message>
    <message>
        <source>the capture layer did not load. The program made no OpenCL call, cleared its environment, or has an OpenCL loader without layers built in.</source>
        <translation>捕获层未加载。程序未调用 OpenCL、清除了环境变量，或内置了不支持层的 OpenCL 加载器。</translation>
    </message>
    <message>
        <source>the program&apos;s OpenCL loader, %1, has no layers, so its calls cannot be recorded, and no loader with layers was found. Install ocl-icd 2.3 or later, or add its folder to LD_LIBRARY_PATH.</source>
        <translation>程序的 OpenCL 加载器 %1 不支持层，无法记录其调用，也未找到支持层的加载器。请安装 ocl-icd 2.3 或更高版本，或将其文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>the program&apos;s OpenCL loader, %1, has no layers, so %2 was preloaded in its place</source>
        <translation>程序的 OpenCL 加载器 %1 不支持层，因此已预加载 %2 来替代它</translation>
    </message>
    <message>
        <source>the device has no room for the kernel&apos;s buffers</source>
        <translation>设备没有足够空间存放内核的缓冲区</translation>
    </message>
    <message>
        <source>the device lacks registers or memory for the launch, or an earlier kernel has faulted</source>
        <translation>设备的寄存器或内存不足以完成此次启动，或之前的内核已出错</translation>
    </message>
    <message>
        <source>the driver has run out of the host&apos;s memory</source>
        <translation>驱动已耗尽主机内存</translation>
    </message>
    <message>
        <source>an image has a format that the device lacks</source>
        <translation>设备不支持某个图像的格式</translation>
    </message>
    <message>
        <source>a sub-buffer does not start at the device&apos;s alignment</source>
        <translation>子缓冲区的起点不符合设备的对齐要求</translation>
    </message>
    <message>
        <source>a command that it waits for has failed</source>
        <translation>它所等待的命令已失败</translation>
    </message>
    <message>
        <source>a value in the call is not valid</source>
        <translation>调用中的某个值无效</translation>
    </message>
    <message>
        <source>the queue, the kernel and the events are not all of one context</source>
        <translation>队列、内核和事件不属于同一上下文</translation>
    </message>
    <message>
        <source>the queue is not valid</source>
        <translation>队列无效</translation>
    </message>
    <message>
        <source>an argument is not a valid buffer or image</source>
        <translation>某个参数不是有效的缓冲区或图像</translation>
    </message>
    <message>
        <source>an image is too large for the device</source>
        <translation>图像超出设备的大小限制</translation>
    </message>
    <message>
        <source>the program is not built for the queue&apos;s device</source>
        <translation>程序尚未针对队列所在的设备构建</translation>
    </message>
    <message>
        <source>the kernel is not valid</source>
        <translation>内核无效</translation>
    </message>
    <message>
        <source>an argument is not set, or not valid</source>
        <translation>某个参数未设置或无效</translation>
    </message>
    <message>
        <source>a launch must have 1, 2 or 3 dimensions</source>
        <translation>启动必须是 1、2 或 3 维</translation>
    </message>
    <message>
        <source>the driver does not take this local size for this kernel</source>
        <translation>驱动不接受此内核使用该局部大小</translation>
    </message>
    <message>
        <source>the local size is too large in one dimension</source>
        <translation>局部大小在某一维度上过大</translation>
    </message>
    <message>
        <source>the offset and the global size together are too large</source>
        <translation>偏移与全局大小之和过大</translation>
    </message>
    <message>
        <source>the list of events to wait for is not valid</source>
        <translation>等待事件列表无效</translation>
    </message>
    <message>
        <source>the device lacks a kind of shared memory that the launch uses</source>
        <translation>设备不支持此次启动所用的某种共享内存</translation>
    </message>
    <message>
        <source>the global size is missing, has a 0, or is too large</source>
        <translation>全局大小缺失、含有 0 或过大</translation>
    </message>
    <message>
        <source>arguments that are not set: %1</source>
        <translation>未设置的参数：%1</translation>
    </message>
    <message>
        <source>the driver gave the status %1, which OpenCL does not define for a launch</source>
        <translation>驱动返回了状态 %1，OpenCL 未为启动定义该状态</translation>
    </message>
    <message>
        <source>the OpenCL driver cannot list its devices (%1).</source>
        <translation>OpenCL 驱动无法列出其设备（%1）。</translation>
    </message>
    <message>
        <source>there is no device &quot;%1&quot;; the devices are %2. If one is missing, doctor says why.</source>
        <translation>没有设备“%1”；现有设备为 %2。如有设备缺失，可用 doctor 查明原因。</translation>
    </message>
    <message>
        <source>%1 with driver %2</source>
        <translation>%1（驱动 %2）</translation>
    </message>
    <message>
        <source>%1 (%2 compute units, %3 GiB) with driver %4</source>
        <translation>%1（%2 个计算单元，%3 GiB，驱动 %4）</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>板卡</translation>
    </message>
    <message>
        <source>Testing the device&apos;s clock</source>
        <translation>正在测试设备时钟</translation>
    </message>
    <message>
        <source>the device cannot run even a kernel that does nothing (%1).</source>
        <translation>设备连空内核都无法运行（%1）。</translation>
    </message>
    <message>
        <source>the -cl-arm options are left out, as this is not Arm&apos;s driver</source>
        <translation>这不是 Arm 的驱动，因此已略去 -cl-arm 选项</translation>
    </message>
    <message>
        <source>a variable is set as NAME=VALUE, not &quot;%1&quot;</source>
        <translation>环境变量应写作 NAME=VALUE，而不是“%1”</translation>
    </message>
    <message>
        <source>in the command prefix, %1</source>
        <translation>命令前缀中，%1</translation>
    </message>
    <message>
        <source>the driver refuses %1: %2</source>
        <translation>驱动拒绝了 %1：%2</translation>
    </message>
    <message>
        <source>%1. This device runs a short last work-group if the kernel is built for OpenCL C 2.0 or later (-cl-std).</source>
        <translation>%1。若内核按 OpenCL C 2.0 或更高版本构建（-cl-std），此设备允许最后一个工作组不满。</translation>
    </message>
    <message>
        <source>the kernel %1 was stopped, as %2</source>
        <translation>内核 %1 已被停止，因为%2</translation>
    </message>
    <message>
        <source>the shell on %1 ended before it started the worker: %2</source>
        <translation>%1 上的 shell 在启动工作进程之前已退出：%2</translation>
    </message>
    <message>
        <source>times did not become level in a warm-up of 5 s: the device&apos;s speed drifts, or it has other work</source>
        <translation>预热 5 秒后耗时仍未稳定：设备速度在漂移，或设备上还有其他任务</translation>
    </message>
    <message>
        <source>PoCL runs the linker ld at a kernel&apos;s first launch, and the search path has none. That is no fault of the kernel: install binutils, or add /usr/bin to PATH.</source>
        <translation>PoCL 会在内核首次启动时运行链接器 ld，但搜索路径中没有它。这不是内核的问题：请安装 binutils，或将 /usr/bin 加入 PATH。</translation>
    </message>
    <message>
        <source>%1 Help &gt; Doctor, or &quot;%2&quot;, says more.</source>
        <translation>%1可通过“帮助 &gt; 设备诊断”或“%2”了解详情。</translation>
    </message>
    <message>
        <source>Waiting for the scheduler on %1</source>
        <translation>正在等待 %1 上的调度器</translation>
    </message>
    <message>
        <source>more than 1 MiB came before any worker spoke: %1</source>
        <translation>工作进程应答之前已收到超过 1 MiB 的输出：%1</translation>
    </message>
    <message>
        <source>no worker spoke in %1 s, and this came: %2</source>
        <translation>%1 秒内没有工作进程应答，只收到：%2</translation>
    </message>
    <message>
        <source>Waiting for another job to be done with the device</source>
        <translation>正在等待另一任务用完设备</translation>
    </message>
    <message>
        <source>The device is free again</source>
        <translation>设备已空闲</translation>
    </message>
    <message>
        <source>at least one row</source>
        <translation>至少一个检查项</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>loads, but has no device</source>
        <translation>可加载，但没有设备</translation>
    </message>
    <message numerus="yes">
        <source>loads, with %n devices</source>
        <comment>loads, with %n device</comment>
        <translation>
            <numerusform>可加载，有 %n 个设备</numerusform>
        </translation>
    </message>
    <message>
        <source>No OpenCL device can be used</source>
        <translation>没有可用的 OpenCL 设备</translation>
    </message>
    <message>
        <source>%1 passes every row that ran</source>
        <translation>%1 通过了所有已运行的检查项</translation>
    </message>
    <message numerus="yes">
        <source>%n rows fail with %1: %2</source>
        <comment>%n row fails with %1: %2</comment>
        <translation>
            <numerusform>%1 有 %n 个检查项失败：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, of %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>加载器</translation>
    </message>
    <message>
        <source>%1, with layers</source>
        <translation>%1，支持层</translation>
    </message>
    <message>
        <source>%1, without layers</source>
        <translation>%1，不支持层</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>No driver is registered.</source>
        <translation>未注册任何驱动。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>No variable of a loader or a driver is set.</source>
        <translation>未设置任何加载器或驱动的环境变量。</translation>
    </message>
    <message>
        <source>there is no row &quot;%1&quot;; the rows are %2, %3</source>
        <translation>没有检查项“%1”；现有检查项为 %2, %3</translation>
    </message>
    <message>
        <source>Opening each driver</source>
        <translation>正在逐个打开驱动</translation>
    </message>
    <message>
        <source>It had not run yet when this was written.</source>
        <translation>写入本报告时此项尚未运行。</translation>
    </message>
    <message>
        <source>It was left out.</source>
        <translation>此项已被排除。</translation>
    </message>
    <message>
        <source>Trying the row %1</source>
        <translation>正在运行检查项 %1</translation>
    </message>
    <message>
        <source>It takes every OpenCL program with it: install it again, or move its .icd file away.</source>
        <translation>它会连累所有 OpenCL 程序：请重新安装，或移走其 .icd 文件。</translation>
    </message>
    <message>
        <source>It needs a newer libstdc++: name the one that came with it in LD_PRELOAD.</source>
        <translation>它需要更新的 libstdc++：请在 LD_PRELOAD 中指定随它附带的那一个。</translation>
    </message>
    <message>
        <source>Install that driver, or remove its .icd file.</source>
        <translation>请安装该驱动，或删除其 .icd 文件。</translation>
    </message>
    <message>
        <source>Install that library, or add its folder to LD_LIBRARY_PATH.</source>
        <translation>请安装该库，或将其文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>Install that driver again, or correct its .icd file.</source>
        <translation>请重新安装该驱动，或更正其 .icd 文件。</translation>
    </message>
    <message>
        <source>%1 is installed without an .icd file, and does not load: %2.</source>
        <translation>%1 已安装但没有 .icd 文件，且无法加载：%2。</translation>
    </message>
    <message>
        <source>%1 is installed without an .icd file, so the loader passes it over. Write that name into a file such as %2.</source>
        <translation>%1 已安装但没有 .icd 文件，因此加载器会忽略它。请将该名称写入一个文件，例如 %2。</translation>
    </message>
    <message>
        <source>The loader cannot list the devices: %1</source>
        <translation>加载器无法列出设备：%1</translation>
    </message>
    <message>
        <source>%1 has no .icd file. Install your GPU&apos;s OpenCL driver, or pocl-opencl-icd to run on the CPU.</source>
        <translation>%1 中没有 .icd 文件。请安装 GPU 的 OpenCL 驱动，或安装 pocl-opencl-icd 以在 CPU 上运行。</translation>
    </message>
    <message>
        <source>No driver has a device. See that you may open /dev/nvidia*, /dev/kfd or /dev/dri, that no variable hides the card, and for rusticl that RUSTICL_ENABLE names its driver.</source>
        <translation>所有驱动都没有设备。请确认有权打开 /dev/nvidia*、/dev/kfd 或 /dev/dri，没有环境变量隐藏该卡；使用 rusticl 时还需在 RUSTICL_ENABLE 中指定其驱动。</translation>
    </message>
    <message>
        <source>There is no device.</source>
        <translation>没有设备。</translation>
    </message>
    <message>
        <source>There is no OpenCL loader. Install ocl-icd-libopencl1, and a driver such as pocl-opencl-icd.</source>
        <translation>没有 OpenCL 加载器。请安装 ocl-icd-libopencl1 和一个驱动，例如 pocl-opencl-icd。</translation>
    </message>
    <message>
        <source>%1 does not load: %2. %3</source>
        <translation>%1 无法加载：%2。%3</translation>
    </message>
    <message numerus="yes">
        <source>The loader lists %n devices.</source>
        <comment>The loader lists %n device.</comment>
        <translation>
            <numerusform>加载器列出了 %n 个设备。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 loads, but has no device.</source>
        <translation>%1 可加载，但没有设备。</translation>
    </message>
    <message>
        <source>A sound source with a header does not build: %1. Install the driver again.</source>
        <translation>带头文件的正确源码无法构建：%1。请重新安装驱动。</translation>
    </message>
    <message>
        <source>A header with an error builds, as if from a cache. Empty the driver&apos;s cache.</source>
        <translation>含有错误的头文件竟能构建，像是用了缓存。请清空驱动的缓存。</translation>
    </message>
    <message>
        <source>An error in line 3 of a header is not placed there, so read builds&apos; logs whole. The driver says: %1</source>
        <translation>头文件第 3 行的错误未被定位到该处，请阅读完整的构建日志。驱动的说法是：%1</translation>
    </message>
    <message>
        <source>A source with a header builds, and an error is placed on its file and line.</source>
        <translation>带头文件的源码可以构建，错误也能定位到文件和行。</translation>
    </message>
    <message>
        <source>A right kernel gives wrong values (%1). Trust no result of this driver.</source>
        <translation>正确的内核给出了错误的值（%1）。请勿相信此驱动的任何结果。</translation>
    </message>
    <message>
        <source>A wrong kernel passes, as if from a cache. Empty the driver&apos;s cache.</source>
        <translation>错误的内核竟通过了验证，像是用了缓存。请清空驱动的缓存。</translation>
    </message>
    <message>
        <source>2,048 work-groups give what the host computed, and a wrong kernel is found out.</source>
        <translation>2,048 个工作组的结果与主机计算的一致，错误的内核也能被发现。</translation>
    </message>
    <message>
        <source>A write one element past a buffer goes unseen here. Use check to find such writes.</source>
        <translation>此设备上无法发现越过缓冲区一个元素的写入。请用 check 查找此类写入。</translation>
    </message>
    <message>
        <source>A write one element past a buffer is found.</source>
        <translation>能发现越过缓冲区一个元素的写入。</translation>
    </message>
    <message>
        <source>The device has no images; launch kernels that need them on another.</source>
        <translation>此设备不支持图像；需要图像的内核请在其他设备上启动。</translation>
    </message>
    <message>
        <source>An image comes out wrong (%1). Use buffers on this device.</source>
        <translation>图像结果有误（%1）。请在此设备上改用缓冲区。</translation>
    </message>
    <message>
        <source>A 2-D image is read and written rightly.</source>
        <translation>二维图像的读写正确。</translation>
    </message>
    <message>
        <source>A kernel prints a line with the number 42, but &quot;%1&quot; arrives. Write values to a buffer instead.</source>
        <translation>内核打印了一行含有数字 42 的文本，收到的却是“%1”。请改为将值写入缓冲区。</translation>
    </message>
    <message>
        <source>A kernel&apos;s text arrives.</source>
        <translation>能收到内核打印的文本。</translation>
    </message>
    <message>
        <source>A configuration has the status %1, not %2, so do not trust tunings here. %3</source>
        <translation>某个参数组合的状态是“%1”而非“%2”，请勿相信此设备上的调优结果。%3</translation>
    </message>
    <message>
        <source>Only %1 of %2 configurations were tried.</source>
        <translation>%2 个参数组合中只尝试了 %1 个。</translation>
    </message>
    <message>
        <source>Of six configurations, the wrong one and the one that does not build are told apart.</source>
        <translation>六个参数组合中，结果错误的和无法构建的都被正确识别。</translation>
    </message>
    <message>
        <source>Programs are captured only on this machine; run doctor there to try it.</source>
        <translation>只能捕获本机上的程序；请在该机器上运行 doctor 来测试此项。</translation>
    </message>
    <message>
        <source>A small program ends with %1 under capture, saying: %2</source>
        <translation>一个小程序在捕获时以 %1 结束，并输出：%2</translation>
    </message>
    <message>
        <source>No launch was saved. Capture needs a loader with layers, such as ocl-icd-libopencl1 2.3 or later. %1</source>
        <translation>未保存任何启动。捕获需要支持层的加载器，例如 ocl-icd-libopencl1 2.3 或更高版本。%1</translation>
    </message>
    <message>
        <source>A captured launch does not replay with the same output, so do not trust captures.</source>
        <translation>捕获的启动回放后输出不一致，请勿相信捕获结果。</translation>
    </message>
    <message>
        <source>A launch is recorded through this machine&apos;s loader, and replays verified.</source>
        <translation>通过本机的加载器记录了一次启动，回放验证通过。</translation>
    </message>
    <message>
        <source>A small kernel uses %1 registers.</source>
        <translation>一个小内核使用 %1 个寄存器。</translation>
    </message>
    <message>
        <source>The build log gives no count of registers, so profiles will lack it.</source>
        <translation>构建日志中没有寄存器数量，因此性能数据中也不会有。</translation>
    </message>
    <message>
        <source>This driver has no way to tell them; profiles give local and private memory only.</source>
        <translation>此驱动无法提供寄存器数量；性能数据只给出局部内存和私有内存。</translation>
    </message>
    <message>
        <source>%1 A launch then verifies.</source>
        <translation>%1随后的启动验证通过。</translation>
    </message>
    <message>
        <source>%1 A sound launch then fails (%2). Reset the device, and try new kernels with check first.</source>
        <translation>%1随后正确的启动也失败了（%2）。请复位设备，并先用 check 测试新内核。</translation>
    </message>
    <message>
        <source>The device ignores a wild write.</source>
        <translation>设备忽略了野指针写入。</translation>
    </message>
    <message>
        <source>A wild write costs only its worker.</source>
        <translation>野指针写入只导致其工作进程退出。</translation>
    </message>
    <message>
        <source>This driver cuts long loops short, so no kernel could be made to hang.</source>
        <translation>此驱动会截断长循环，因此无法让内核挂起。</translation>
    </message>
    <message>
        <source>A limit of 2 s took %1 to end a kernel. Expect hangs to cost more than their limit.</source>
        <translation>2 秒的时限用了 %1 才结束内核。挂起耗费的时间可能超过其时限。</translation>
    </message>
    <message>
        <source>The long kernel ended by itself after %1. Try again when the machine is idle.</source>
        <translation>长时间运行的内核在 %1 后自行结束。请在机器空闲时重试。</translation>
    </message>
    <message>
        <source>A kernel that outlasts a limit of 2 s is stopped after %1.</source>
        <translation>超过 2 秒时限的内核在 %1 后被停止。</translation>
    </message>
    <message>
        <source>It keeps pace with the host&apos;s, and has a resolution of %1.</source>
        <translation>与主机时钟同步，分辨率为 %1。</translation>
    </message>
    <message>
        <source>The device&apos;s timestamps advance at %1 times the host&apos;s rate.</source>
        <translation>设备时间戳的速率是主机的 %1 倍。</translation>
    </message>
    <message>
        <source>The device&apos;s timestamps do not advance: every kernel gets the same.</source>
        <translation>设备时间戳不前进：每个内核得到的都一样。</translation>
    </message>
    <message>
        <source>The device&apos;s timestamps give a kernel more time than the host waited for it.</source>
        <translation>设备时间戳给出的内核耗时超过了主机等待它的时间。</translation>
    </message>
    <message>
        <source>%1 Kernelscope times by the host&apos;s clock instead, which adds each launch&apos;s overhead; the times in captures are wrong. A newer driver may mend it.</source>
        <translation>%1Kernelscope 改用主机时钟计时，其中包含每次启动的开销；捕获中的时间是错误的。更新驱动或许能解决。</translation>
    </message>
    <message>
        <source>Times go up and down too much to tell. Try again when the machine is idle.</source>
        <translation>耗时波动太大，无法判断。请在机器空闲时重试。</translation>
    </message>
    <message>
        <source>Times still drift after 5 s, and were at first %1 times the last. Lock the device&apos;s clocks, or see to its cooling.</source>
        <translation>5 秒后耗时仍在漂移，最初是最后的 %1 倍。请锁定设备频率，或检查散热。</translation>
    </message>
    <message>
        <source>Times are level from the start; the first were %1 times the level.</source>
        <translation>耗时从一开始就稳定；最初是稳定值的 %1 倍。</translation>
    </message>
    <message>
        <source>Times are level after %1 of work; the first were %2 times the level.</source>
        <translation>工作 %1 后耗时趋于稳定；最初是稳定值的 %2 倍。</translation>
    </message>
    <message>
        <source>A kernel takes %1 times its own time, in the last of three tries. Do not trust A/B here until the device is idle.</source>
        <translation>三次尝试的最后一次中，内核的耗时是其自身的 %1 倍。设备空闲之前，请勿相信此处的 A/B 结果。</translation>
    </message>
    <message>
        <source>A kernel is neither faster nor slower than itself: %1 times its own time.</source>
        <translation>内核与自身相比既不快也不慢：耗时是自身的 %1 倍。</translation>
    </message>
    <message>
        <source>Twice the work is not found to be slower in three tries: it takes %1 times as long. Do not trust A/B here until the device is idle.</source>
        <translation>三次尝试都未判定两倍工作量更慢：其耗时为 %1 倍。设备空闲之前，请勿相信此处的 A/B 结果。</translation>
    </message>
    <message>
        <source>Twice the work is slower: it takes %1 times as long.</source>
        <translation>两倍工作量更慢：其耗时为 %1 倍。</translation>
    </message>
    <message>
        <source>the driver of %1 does not describe a kernel&apos;s parameters. Draft the launch on another device, such as PoCL&apos;s; it then runs on this one too.</source>
        <translation>%1 的驱动不提供内核参数的描述。请在其他设备（如 PoCL）上起草启动配置，之后它也能在此设备上运行。</translation>
    </message>
    <message>
        <source>the kernel requires the work-group size %1, but the launch has none</source>
        <translation>内核要求工作组大小为 %1，但此次启动未指定</translation>
    </message>
    <message>
        <source>the local size %1 has a 0</source>
        <translation>局部大小 %1 中含有 0</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1，且%2</translation>
    </message>
    <message>
        <source>was measured on %1, but %2 on %3</source>
        <translation>是在 %1 上测得的，而 %2 是在 %3 上测得的</translation>
    </message>
    <message>
        <source>only one of this and %1 was timed by the host&apos;s clock</source>
        <translation>此文件和 %1 中只有一个是用主机时钟计时的</translation>
    </message>
    <message>
        <source>the device was busy or full for %1 of %2 workers, so the rest went on without them</source>
        <translation>%2 个工作进程中有 %1 个遇到设备繁忙或内存不足，其余的已继续完成</translation>
    </message>
    <message numerus="yes">
        <source>the device had too little free memory for %n configurations; resuming tries them again</source>
        <comment>the device had too little free memory for %n configuration; resuming tries it again</comment>
        <translation>
            <numerusform>有 %n 个参数组合因设备空闲内存不足而未能运行；继续调优时会重试</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes no part, as it has no %2</source>
        <translation>%1 不参与，因为它没有 %2</translation>
    </message>
    <message>
        <source>free memory on %1 allows %2 of %3 workers</source>
        <translation>%1 上的空闲内存只够运行 %3 个工作进程中的 %2 个</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>不到 %1</translation>
    </message>
    <message>
        <source>%1, and the driver says: %2</source>
        <translation>%1，驱动的说法是：%2</translation>
    </message>
    <message>
        <source>Stopped before the last row</source>
        <translation>未运行到最后一项即已停止</translation>
    </message>
    <message>
        <source>Examine says why a driver does not load, and tries one device in about a minute</source>
        <translation>“开始检查”会说明驱动为何无法加载，并在约一分钟内测试一个设备</translation>
    </message>
    <message>
        <source>none is known</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>It tries</source>
        <translation>测试内容</translation>
    </message>
    <message>
        <source>building, launching, images, printf, the clock, warm-up, A/B, tuning and capture</source>
        <translation>构建、启动、图像、printf、时钟、预热、A/B、调优和捕获</translation>
    </message>
    <message>
        <source>Examining…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Nothing could be examined</source>
        <translation>无法进行检查</translation>
    </message>
    <message>
        <source>The device is busy or full</source>
        <translation>设备繁忙或内存不足</translation>
    </message>
    <message>
        <source>The doctor can say why there is no device.</source>
        <translation>设备诊断可以说明为何没有设备。</translation>
    </message>
    <message>
        <source>The driver reports a limit of %1 for a kernel&apos;s work-groups, but runs %2.</source>
        <translation>驱动报告的内核工作组上限为 %1，但实际能运行 %2。</translation>
    </message>
    <message>
        <source>the device&apos;s timestamps give no launch more than 1 ns, so these times and their ranking mean nothing. Profile the saved launches instead.</source>
        <translation>设备时间戳显示所有启动都不超过 1 ns，因此这些耗时及其排名没有意义。请改为对已保存的启动做性能分析。</translation>
    </message>
    <message>
        <source>the capture layer did not load. The loader that stood in for the program&apos;s may have found no driver: name the driver in an .icd file, in /etc/OpenCL/vendors or OCL_ICD_VENDORS.</source>
        <translation>捕获层未加载。替代程序原加载器的加载器可能没有找到驱动：请在 /etc/OpenCL/vendors 或 OCL_ICD_VENDORS 下的 .icd 文件中指定该驱动。</translation>
    </message>
    <message>
        <source>Waiting, as the device is busy or full</source>
        <translation>设备繁忙或内存不足，正在等待</translation>
    </message>
    <message>
        <source>%1 started no worker after the prefix &quot;%2&quot;: %3
The prefix must run the command after it, or end with &amp;&amp;.</source>
        <translation>%1 在执行前缀“%2”后未启动工作进程：%3
前缀必须运行其后的命令，或以 &amp;&amp; 结尾。</translation>
    </message>
    <message>
        <source>is no report of doctor&apos;s</source>
        <translation>不是设备诊断报告</translation>
    </message>
    <message>
        <source>No device could be reached; see the row icds.</source>
        <translation>无法访问任何设备；请查看检查项 icds。</translation>
    </message>
    <message>
        <source>The device is busy or full; try again when it is free.</source>
        <translation>设备繁忙或内存不足；请在其空闲时重试。</translation>
    </message>
    <message>
        <source>Install that driver, or correct the variable that names it.</source>
        <translation>请安装该驱动，或更正指定它的环境变量。</translation>
    </message>
    <message>
        <source>OCL_ICD_VENDORS names %1, which has no .icd file or does not exist.</source>
        <translation>OCL_ICD_VENDORS 指向 %1，但其中没有 .icd 文件，或该路径不存在。</translation>
    </message>
    <message>
        <source>Until then, no device is tried.</source>
        <translation>在此之前不会测试任何设备。</translation>
    </message>
    <message>
        <source>%1 has a device, but the loader passes it over. Not every loader reads OCL_ICD_FILENAMES: name the driver in an .icd file.</source>
        <translation>%1 有设备，但加载器忽略了它。并非所有加载器都读取 OCL_ICD_FILENAMES：请在 .icd 文件中指定该驱动。</translation>
    </message>
    <message>
        <source>It could not run while the device is busy or full: %1</source>
        <translation>设备繁忙或内存不足，无法运行：%1</translation>
    </message>
    <message>
        <source>It ended with an error, of which the log (in Help, or --verbose) may say more: %1</source>
        <translation>因错误而结束，日志（“帮助”菜单或 --verbose）中可能有更多信息：%1</translation>
    </message>
    <message>
        <source>the local size %1 has more than the %2 work-items that the driver reports as this kernel&apos;s limit</source>
        <translation>局部大小 %1 超过了驱动报告的此内核上限（%2 个工作项）</translation>
    </message>
    <message>
        <source>its results were of another source, launch, device, driver or clock; they are now in %1</source>
        <translation>其中的结果属于另一源码、启动配置、设备、驱动或时钟；现已移至 %1</translation>
    </message>
    <message>
        <source>%1 names %2, where no lock can be kept, so timings would disturb each other</source>
        <translation>%1 指向 %2，但无法在其中保存锁文件，各次计时会相互干扰</translation>
    </message>
    <message>
        <source>the device does not open (%1). In exclusive mode it serves one process at a time: end the other, or wait for it.</source>
        <translation>设备无法打开（%1）。独占模式下设备一次只服务一个进程：请结束另一进程，或等它完成。</translation>
    </message>
    <message>
        <source>too little of the device&apos;s memory is free (%1)</source>
        <translation>设备的空闲内存不足（%1）</translation>
    </message>
    <message>
        <source>the device cannot make %1, of %2 bytes, beside %3 of other buffers: %4</source>
        <translation>设备无法在已有 %3 字节其他缓冲区的情况下创建 %1（%2 字节）：%4</translation>
    </message>
    <message>
        <source>cold caches need one more buffer, of %1 bytes: %2</source>
        <translation>冷缓存需要额外一个 %1 字节的缓冲区：%2</translation>
    </message>
    <message>
        <source>Also say what has changed: sectors, conflicts, registers, occupancy</source>
        <translation>同时说明有何变化：扇区、冲突、寄存器、占用率</translation>
    </message>
    <message>
        <source>The GPU to explain it for. Default: the first that isa --targets lists</source>
        <translation>针对哪个 GPU 进行说明。默认：isa --targets 列出的第一个</translation>
    </message>
    <message>
        <source>Build for this GPU, which need not be present: gfx1100, dg2-g10, sm_86</source>
        <translation>为此 GPU 构建，无需实际拥有：gfx1100、dg2-g10、sm_86</translation>
    </message>
    <message>
        <source>--target builds on this machine, in place of --device and --remote</source>
        <translation>--target 在本机构建，不能与 --device 和 --remote 同用</translation>
    </message>
    <message>
        <source>Say what each line of a kernel costs, by a simulation</source>
        <translation>通过模拟说明内核每一行的开销</translation>
    </message>
    <message>
        <source>Show the registers, occupancy and assembly that a GPU&apos;s compiler makes</source>
        <translation>显示 GPU 编译器生成的寄存器用量、占用率和汇编</translation>
    </message>
    <message>
        <source>Calculate how full a GPU&apos;s core would be</source>
        <translation>计算 GPU 核心的占用率</translation>
    </message>
    <message>
        <source>A source or a launch; or an AMD code object, a zebin, a cubin or PTX, also in a pack</source>
        <translation>源文件或启动配置；或 AMD 代码对象、zebin、cubin、PTX，也可位于内核包中</translation>
    </message>
    <message>
        <source>List the targets, and what to install for those that are missing</source>
        <translation>列出目标，以及缺失的目标需要安装什么</translation>
    </message>
    <message>
        <source>Which binary, in a file that holds several</source>
        <translation>文件含有多个二进制时，选择哪一个</translation>
    </message>
    <message>
        <source>Work-items in a group, for the occupancy. Default: the launch&apos;s</source>
        <translation>每组的工作项数，用于计算占用率。默认：启动配置中的值</translation>
    </message>
    <message>
        <source>Seconds for the compiler. Default: 600</source>
        <translation>编译器的时限，单位为秒。默认：600</translation>
    </message>
    <message>
        <source>name a file, or ask for --targets</source>
        <translation>请指定文件，或使用 --targets</translation>
    </message>
    <message>
        <source>a source needs --target, such as gfx1100, dg2-g10 or sm_86; --targets lists them</source>
        <translation>源文件需要 --target，例如 gfx1100、dg2-g10 或 sm_86；--targets 可列出它们</translation>
    </message>
    <message>
        <source>A launch file. It runs on Oclgrind; a device only makes the inputs of a sequence&apos;s later kernels</source>
        <translation>启动配置文件。它在 Oclgrind 上运行；设备仅用于为序列中靠后的内核生成输入</translation>
    </message>
    <message>
        <source>How many work-groups to simulate, or all. Default: as many as a few seconds allow</source>
        <translation>要模拟的工作组数，或 all。默认：几秒内能模拟的数量</translation>
    </message>
    <message>
        <source>--groups takes a number from 1 up, or all, not &quot;%1&quot;</source>
        <translation>--groups 需要不小于 1 的数或 all，而不是“%1”</translation>
    </message>
    <message>
        <source>The GPU: gfx1100, dg2-g10, sm_86</source>
        <translation>GPU：gfx1100、dg2-g10、sm_86</translation>
    </message>
    <message>
        <source>Of each work-item; for Intel, 128 or 256</source>
        <translation>每个工作项的数量；Intel 为 128 或 256</translation>
    </message>
    <message>
        <source>Work-items in a group</source>
        <translation>每组的工作项数</translation>
    </message>
    <message>
        <source>Local memory of a group. Default: 0</source>
        <translation>每组的局部内存。默认：0</translation>
    </message>
    <message>
        <source>Of a wave, for AMD. Default: 0</source>
        <translation>每个波前的数量，用于 AMD。默认：0</translation>
    </message>
    <message>
        <source>Intel&apos;s SIMD width, by default 16; or 64 for such waves on a Radeon</source>
        <translation>Intel 的 SIMD 宽度，默认为 16；Radeon 上 64 宽的波前则为 64</translation>
    </message>
    <message>
        <source>Count the work by a simulation, for the roofline. That is the default, except with --json and --csv</source>
        <translation>通过模拟统计工作量，用于 Roofline 图。除 --json 和 --csv 外，默认如此</translation>
    </message>
    <message>
        <source>Do not count it</source>
        <translation>不统计</translation>
    </message>
    <message>
        <source>a work-group is too long to simulate</source>
        <translation>有工作组过长，无法模拟</translation>
    </message>
    <message>
        <source>Sectors of global memory</source>
        <translation>全局内存的扇区数</translation>
    </message>
    <message>
        <source>Passes over local memory</source>
        <translation>局部内存的访问轮次</translation>
    </message>
    <message>
        <source>Passes lost to bank conflicts</source>
        <translation>因存储体冲突多出的轮次</translation>
    </message>
    <message>
        <source>Divergent branches</source>
        <translation>分化的分支</translation>
    </message>
    <message>
        <source>Lanes at work</source>
        <translation>工作中的通道</translation>
    </message>
    <message>
        <source>Floating-point operations</source>
        <translation>浮点运算</translation>
    </message>
    <message>
        <source>no target</source>
        <translation>没有目标</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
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
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>%1 on %2, by %3</source>
        <translation>%2 上的 %1，由 %3 编译</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>%1 times less</source>
        <translation>降至 1/%1</translation>
    </message>
    <message>
        <source>%1 times more</source>
        <translation>增至 %1 倍</translation>
    </message>
    <message>
        <source>no sectors or conflicts: %1</source>
        <translation>没有扇区和冲突数据：%1</translation>
    </message>
    <message>
        <source>no registers or occupancy: %1</source>
        <translation>没有寄存器和占用率数据：%1</translation>
    </message>
    <message>
        <source>In the models</source>
        <translation>模型中的指标</translation>
    </message>
    <message>
        <source>Neither model has anything to say. The cautions say why.</source>
        <translation>两个模型都没有结果。原因见注意事项。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>This driver&apos;s format is not read. Assembly shows what a GPU&apos;s compiler makes.</source>
        <translation>无法读取此驱动的格式。“汇编”可显示 GPU 编译器生成的代码。</translation>
    </message>
    <message>
        <source>the preprocessed text is for a device, not for a target</source>
        <translation>预处理后的文本针对设备，而不针对目标</translation>
    </message>
    <message>
        <source>a simulation needs Oclgrind on the search path; install the package oclgrind</source>
        <translation>模拟需要搜索路径中有 Oclgrind；请安装 oclgrind 软件包</translation>
    </message>
    <message>
        <source>it has no half-precision arithmetic (%1)</source>
        <translation>它不支持半精度运算（%1）</translation>
    </message>
    <message>
        <source>it has no sub-groups (%1)</source>
        <translation>它不支持子组（%1）</translation>
    </message>
    <message>
        <source>the plugin for Oclgrind is missing</source>
        <translation>缺少 Oclgrind 的插件</translation>
    </message>
    <message>
        <source>Kernelscope&apos;s plugin fits %1 alone, and this is &quot;%2&quot;. Install that release, or build Kernelscope against yours.</source>
        <translation>Kernelscope 的插件仅适用于 %1，而这里是“%2”。请安装该版本，或针对你的版本构建 Kernelscope。</translation>
    </message>
    <message>
        <source>Kernelscope&apos;s plugin fits an Oclgrind that was built with LLVM %1, and this one was not. Build Kernelscope against it.</source>
        <translation>Kernelscope 的插件适用于以 LLVM %1 构建的 Oclgrind，而这里的不是。请针对它构建 Kernelscope。</translation>
    </message>
    <message>
        <source>install the package lld-%1</source>
        <translation>请安装 lld-%1 软件包</translation>
    </message>
    <message>
        <source>functions such as tanh come from libclc, and may take more registers than ROCm&apos;s; set ROCM_PATH to use those</source>
        <translation>tanh 等函数来自 libclc，所用寄存器可能多于 ROCm 的实现；设置 ROCM_PATH 可改用后者</translation>
    </message>
    <message>
        <source>the code object has no metadata note: it is cut short, or older than version 3</source>
        <translation>代码对象没有元数据注记：它被截断了，或早于第 3 版</translation>
    </message>
    <message>
        <source>the metadata note of the code object is damaged</source>
        <translation>代码对象的元数据注记已损坏</translation>
    </message>
    <message>
        <source>for the instructions, install the package llvm-%1</source>
        <translation>要查看指令，请安装 llvm-%1 软件包</translation>
    </message>
    <message>
        <source>install the packages clang-%1, lld-%1, llvm-%1 and libclc-%1</source>
        <translation>请安装 clang-%1、lld-%1、llvm-%1 和 libclc-%1 软件包</translation>
    </message>
    <message>
        <source>install the package libclc-%1</source>
        <translation>请安装 libclc-%1 软件包</translation>
    </message>
    <message>
        <source>for the instructions, install nvdisasm (conda-forge&apos;s cuda-nvdisasm)</source>
        <translation>要查看指令，请安装 nvdisasm（conda-forge 的 cuda-nvdisasm）</translation>
    </message>
    <message>
        <source>this is Ascend code, for which no disassembler is public</source>
        <translation>这是昇腾代码，没有公开的反汇编器</translation>
    </message>
    <message>
        <source>this is Intel&apos;s older format, which is not read; build it with ocloc --format zebin</source>
        <translation>这是 Intel 的旧格式，无法读取；请用 ocloc --format zebin 构建</translation>
    </message>
    <message>
        <source>this is no AMD code object, zebin, cubin or PTX</source>
        <translation>这不是 AMD 代码对象、zebin、cubin 或 PTX</translation>
    </message>
    <message>
        <source>this is already compiled, so it cannot be built for %1; leave the target out</source>
        <translation>它已经编译过，无法再为 %1 构建；请不要指定目标</translation>
    </message>
    <message>
        <source>ptxas refuses it: %1</source>
        <translation>ptxas 拒绝了它：%1</translation>
    </message>
    <message>
        <source>install the packages intel-opencl-icd and libigc-tools</source>
        <translation>请安装 intel-opencl-icd 和 libigc-tools 软件包</translation>
    </message>
    <message>
        <source>ocloc gives no lines for these instructions</source>
        <translation>ocloc 没有给出这些指令的行号</translation>
    </message>
    <message>
        <source>iga64 cannot read %1: %2</source>
        <translation>iga64 无法读取 %1：%2</translation>
    </message>
    <message>
        <source>the zebin has no section .ze_info, so it may be cut short</source>
        <translation>zebin 没有 .ze_info 节，可能被截断了</translation>
    </message>
    <message>
        <source>the section .ze_info is damaged: %1</source>
        <translation>.ze_info 节已损坏：%1</translation>
    </message>
    <message>
        <source>the instructions are left out, as this family of GPUs is not known</source>
        <translation>不认识此系列的 GPU，因此未列出指令</translation>
    </message>
    <message>
        <source>for the instructions, install the package libigc-tools</source>
        <translation>要查看指令，请安装 libigc-tools 软件包</translation>
    </message>
    <message>
        <source>ocloc gives lines only in a second build, whose code differs for %1: the instructions are of that build, and the figures of the first</source>
        <translation>ocloc 仅在第二次构建中给出行号，而其中 %1 的代码有所不同：指令来自那次构建，数据来自第一次</translation>
    </message>
    <message>
        <source>the launch&apos;s sizes are not known: %1</source>
        <translation>启动配置的大小未知：%1</translation>
    </message>
    <message>
        <source>there is no kernel %1, only %2</source>
        <translation>没有内核 %1，只有 %2</translation>
    </message>
    <message>
        <source>%1 vector and %2 scalar registers</source>
        <translation>%1 个向量寄存器和 %2 个标量寄存器</translation>
    </message>
    <message>
        <source>threads of %1 work-items with %2 registers each</source>
        <translation>每个含 %1 个工作项、%2 个寄存器的线程</translation>
    </message>
    <message>
        <source>%1 registers</source>
        <translation>%1 个寄存器</translation>
    </message>
    <message>
        <source>On %1, %2 takes %3</source>
        <translation>在 %1 上，%2 使用 %3</translation>
    </message>
    <message>
        <source>On %1, %2 takes %3, and spills nothing</source>
        <translation>在 %1 上，%2 使用 %3，没有溢出</translation>
    </message>
    <message>
        <source>On %1, %2 takes %3, and spills %4</source>
        <translation>在 %1 上，%2 使用 %3，溢出 %4</translation>
    </message>
    <message>
        <source>Keep fewer values alive at once: a smaller tile for each work-item, or less unrolling.</source>
        <translation>减少同时存活的值：缩小每个工作项的分块，或少展开循环。</translation>
    </message>
    <message>
        <source>A private array that is indexed at run time lies in memory. Index it by constants, or unroll.</source>
        <translation>运行时才确定下标的私有数组位于内存中。请用常量作下标，或展开循环。</translation>
    </message>
    <message>
        <source>Build it without -cl-intel-256-GRF-per-thread, and see whether it then spills.</source>
        <translation>去掉 -cl-intel-256-GRF-per-thread 再构建，看是否会溢出。</translation>
    </message>
    <message>
        <source>not known for %1</source>
        <translation>对 %1 未知</translation>
    </message>
    <message>
        <source>%1, if work-groups have %2 work-items</source>
        <translation>%1，假定每个工作组有 %2 个工作项</translation>
    </message>
    <message>
        <source>%1, in work-groups of %2</source>
        <translation>%1，工作组大小为 %2</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>How full a core is. Its waves hide each other&apos;s waits for memory, but more is not always faster.</source>
        <translation>核心被填满的程度。各波前可互相掩盖访存等待，但并非越高越快。</translation>
    </message>
    <message>
        <source>local</source>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>暂存内存</translation>
    </message>
    <message>
        <source>Memory of each work-item, for spills and for arrays that are indexed at run time</source>
        <translation>每个工作项的内存，用于溢出和运行时才确定下标的数组</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Called from</source>
        <translation>调用位置</translation>
    </message>
    <message>
        <source>There are no instructions to show. The cautions say why.</source>
        <translation>没有可显示的指令。原因见注意事项。</translation>
    </message>
    <message>
        <source>not told</source>
        <translation>未给出</translation>
    </message>
    <message numerus="yes">
        <source>%n bytes</source>
        <comment>%n byte</comment>
        <translation>
            <numerusform>%n 字节</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n registers</source>
        <comment>%n register</comment>
        <translation>
            <numerusform>%n 个寄存器</numerusform>
        </translation>
    </message>
    <message>
        <source>It does not build for %1</source>
        <translation>无法为 %1 构建</translation>
    </message>
    <message>
        <source>It has no kernel for %1</source>
        <translation>它没有适用于 %1 的内核</translation>
    </message>
    <message>
        <source>not named in the binary</source>
        <translation>二进制中未注明</translation>
    </message>
    <message>
        <source>install the package nvidia-cuda-toolkit, or conda-forge&apos;s cuda-nvcc-tools, and put it on the search path or set CUDA_PATH</source>
        <translation>请安装 nvidia-cuda-toolkit 软件包或 conda-forge 的 cuda-nvcc-tools，并将其加入搜索路径或设置 CUDA_PATH</translation>
    </message>
    <message>
        <source>install conda-forge&apos;s cuda-nvvm-tools beside ptxas, or set CUDA_PATH</source>
        <translation>请在 ptxas 所在环境安装 conda-forge 的 cuda-nvvm-tools</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver has another front end than clang, so this is an estimate</source>
        <translation>NVIDIA 驱动的编译前端不是 clang，因此这只是估计</translation>
    </message>
    <message>
        <source>it is written for %1, which this ptxas no longer has</source>
        <translation>它是为 %1 编写的，此 ptxas 已不再支持</translation>
    </message>
    <message>
        <source>its PTX %1 was read as %2, the newest that this ptxas has</source>
        <translation>其 PTX %1 按 %2 读取，这是此 ptxas 支持的最新版本</translation>
    </message>
    <message>
        <source>the instructions are PTX; for the GPU&apos;s own, install nvdisasm (conda-forge&apos;s cuda-nvdisasm)</source>
        <translation>所列指令是 PTX；要查看 GPU 自身的指令，请安装 nvdisasm（conda-forge 的 cuda-nvdisasm）</translation>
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
        <source>the work-group size</source>
        <translation>工作组大小</translation>
    </message>
    <message>
        <source>%1 of %2 waves on a SIMD</source>
        <translation>每个 SIMD 驻留 %1 个波前，上限为 %2</translation>
    </message>
    <message>
        <source>%1 of %2 warps on an SM</source>
        <translation>每个 SM 驻留 %1 个线程束，上限为 %2</translation>
    </message>
    <message>
        <source>at most %1 of %2 threads on an Xe core</source>
        <translation>每个 Xe 核心至多驻留 %1 个线程，上限为 %2</translation>
    </message>
    <message>
        <source>the core of %1 is not known; occupancy is for targets such as gfx1100, dg2-g10 and sm_86</source>
        <translation>不了解 %1 的核心；占用率适用于 gfx1100、dg2-g10 和 sm_86 等目标</translation>
    </message>
    <message>
        <source>no work-group fits a core, because of %1</source>
        <translation>受%1所限，核心容纳不下任何工作组</translation>
    </message>
    <message>
        <source>%1, limited by %2</source>
        <translation>%1，受%2限制</translation>
    </message>
    <message>
        <source>With at most %1 registers, occupancy would be %2.</source>
        <translation>寄存器不超过 %1 个时，占用率将为 %2。</translation>
    </message>
    <message>
        <source>With at most %1 bytes of local memory, occupancy would be %2.</source>
        <translation>局部内存不超过 %1 字节时，占用率将为 %2。</translation>
    </message>
    <message>
        <source>With work-groups of %1, occupancy would be %2.</source>
        <translation>工作组大小为 %1 时，占用率将为 %2。</translation>
    </message>
    <message>
        <source>Work-group size, with the same registers and local memory</source>
        <translation>工作组大小（寄存器和局部内存不变）</translation>
    </message>
    <message>
        <source>Occupancy (%)</source>
        <translation>占用率（%）</translation>
    </message>
    <message>
        <source>Occupancy %1: %2</source>
        <translation>占用率 %1：%2</translation>
    </message>
    <message>
        <source>Work-groups on a core</source>
        <translation>每个核心的工作组数</translation>
    </message>
    <message>
        <source>calculated from the resources of a core of %1; it predicts no time</source>
        <translation>根据 %1 单个核心的资源计算；不预测耗时</translation>
    </message>
    <message>
        <source>there is no target %1. The compiler for %2 has %3; &quot;isa --targets&quot; lists all.</source>
        <translation>没有目标 %1。%2 的编译器支持 %3；“isa --targets”可列出全部。</translation>
    </message>
    <message>
        <source>these options are left out for %1: %2</source>
        <translation>为 %1 构建时略去了这些选项：%2</translation>
    </message>
    <message>
        <source>it has no kernel for %1; an #if on an extension or a define may hide them</source>
        <translation>它没有适用于 %1 的内核；可能被针对扩展或宏的 #if 隐藏了</translation>
    </message>
    <message>
        <source>if that is a built-in function, libclc lacks it for %1, and a driver may well have it</source>
        <translation>如果那是内置函数，则是 libclc 未为 %1 提供它，驱动中很可能是有的</translation>
    </message>
    <message>
        <source>Building for %1</source>
        <translation>正在为 %1 构建</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no target; name one such as gfx1100, dg2-g10 or sm_86</source>
        <translation>“%1”不是目标；请指定 gfx1100、dg2-g10 或 sm_86 之类的名称</translation>
    </message>
    <message numerus="yes">
        <source>%n targets can be built for</source>
        <comment>%n target can be built for</comment>
        <translation>
            <numerusform>可为 %n 个目标构建</numerusform>
        </translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Such as</source>
        <translation>例如</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>%1 ended with %2: %3</source>
        <translation>%1 以 %2 结束：%3</translation>
    </message>
    <message>
        <source>%1 is not found; %2</source>
        <translation>找不到 %1；%2</translation>
    </message>
    <message>
        <source>%1, and %2 asked for, by simulated counts</source>
        <translation>%1，请求的数据为 %2，依据模拟的计数</translation>
    </message>
    <message>
        <source>none: %1</source>
        <translation>无：%1</translation>
    </message>
    <message>
        <source>Its work could not be counted: %1. You can give your own count in the launch, such as %2</source>
        <translation>无法统计其工作量：%1。你可以在启动配置中自行给出，例如 %2</translation>
    </message>
    <message>
        <source>It does no floating-point arithmetic, or moves no data, so it has no place on a roofline.</source>
        <translation>它没有浮点运算，或不搬运数据，因此在 Roofline 图上没有位置。</translation>
    </message>
    <message>
        <source>Its work was not counted. Profile it again, or give your own count in the launch, such as %1</source>
        <translation>未统计其工作量。请重新进行性能分析，或在启动配置中自行给出，例如 %1</translation>
    </message>
    <message>
        <source>the launch&apos;s counts</source>
        <translation>启动配置给出的计数</translation>
    </message>
    <message>
        <source>counts simulated by %1</source>
        <translation>%1 模拟的计数</translation>
    </message>
    <message>
        <source>It reaches %1 of the roof that it would meet first (%2), by %3.</source>
        <translation>依据%3，它达到了最先会触及的上限（%2）的 %1。</translation>
    </message>
    <message>
        <source>It computes in double precision, whose roof is lower and was not measured.</source>
        <translation>它以双精度计算，其上限更低，且未经测量。</translation>
    </message>
    <message>
        <source>So something else holds it back, which Metrics or Assembly may show.</source>
        <translation>因此另有因素制约它，“指标”或“汇编”也许能揭示。</translation>
    </message>
    <message>
        <source>That roof bounds it.</source>
        <translation>该上限就是它的瓶颈。</translation>
    </message>
    <message>
        <source>Simulated operations for each byte asked for (left) and touched (right)</source>
        <translation>模拟的每字节运算数：按请求的字节（左）和触及的字节（右）</translation>
    </message>
    <message>
        <source>Code that the compiler has merged from several lines</source>
        <translation>编译器由多行合并而成的代码</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Line %1, through line %2 of %3,</source>
        <translation>第 %1 行（经由 %3 的第 %2 行）</translation>
    </message>
    <message>
        <source>the addresses of a warp are scattered over %1[]</source>
        <translation>线程束的地址分散在 %1[] 各处</translation>
    </message>
    <message>
        <source>a warp reaches many short pieces of %1[]</source>
        <translation>线程束访问 %1[] 中许多零碎的片段</translation>
    </message>
    <message>
        <source>neighbouring work-items read %1 apart in %2[]</source>
        <translation>相邻工作项在 %2[] 中的读取位置相距 %1</translation>
    </message>
    <message>
        <source>neighbouring work-items write %1 apart in %2[]</source>
        <translation>相邻工作项在 %2[] 中的写入位置相距 %1</translation>
    </message>
    <message>
        <source>Order the data, or the work, so that neighbours take neighbouring elements.</source>
        <translation>调整数据或任务的顺序，让相邻工作项处理相邻元素。</translation>
    </message>
    <message>
        <source>Transpose through local memory, or give neighbouring work-items neighbouring elements.</source>
        <translation>经由局部内存转置，或让相邻工作项处理相邻元素。</translation>
    </message>
    <message>
        <source>The group uses the rest of those sectors too, so a cache will absorb much of it. Move each work-item&apos;s values as one vector.</source>
        <translation>该组也会用到这些扇区的其余部分，缓存能抵消大部分开销。请将每个工作项的值作为一个向量搬运。</translation>
    </message>
    <message>
        <source>Keep each field in an array of its own, so that neighbours lie side by side.</source>
        <translation>将每个字段存入各自的数组，使相邻的值紧挨在一起。</translation>
    </message>
    <message>
        <source>%1 loads %2 times the sectors that it needs: %3.</source>
        <translation>%1加载的扇区数是所需的 %2 倍：%3。</translation>
    </message>
    <message>
        <source>%1 stores %2 times the sectors that it needs: %3.</source>
        <translation>%1存储的扇区数是所需的 %2 倍：%3。</translation>
    </message>
    <message>
        <source>%1 has bank conflicts, and takes %2 times the passes that it needs: %3.</source>
        <translation>%1存在存储体冲突，访问轮次是所需的 %2 倍：%3。</translation>
    </message>
    <message>
        <source>Pad each row of %1[] by one element.</source>
        <translation>为 %1[] 的每一行填充一个元素。</translation>
    </message>
    <message>
        <source>Index %1[] so that neighbours take neighbouring elements.</source>
        <translation>调整 %1[] 的下标，让相邻工作项处理相邻元素。</translation>
    </message>
    <message>
        <source>Load a tile once into local memory, or let each work-item make several outputs.</source>
        <translation>将分块一次性载入局部内存，或让每个工作项产生多个输出。</translation>
    </message>
    <message>
        <source>%1 splits its warp in %2 of its branches, which leaves %3 of the kernel&apos;s lanes idle.</source>
        <translation>%1在 %2 的分支中使线程束分化，导致内核 %3 的通道空闲。</translation>
    </message>
    <message>
        <source>Let neighbouring work-items take the same side, and run a loop equally often.</source>
        <translation>让相邻工作项走同一分支，并使循环次数相同。</translation>
    </message>
    <message>
        <source>Work-groups of %1 leave %2 of their warps&apos; lanes empty.</source>
        <translation>大小为 %1 的工作组使线程束 %2 的通道空置。</translation>
    </message>
    <message>
        <source>Give a work-group a multiple of %1 work-items.</source>
        <translation>让工作组的工作项数为 %1 的倍数。</translation>
    </message>
    <message>
        <source>Loads, %1</source>
        <translation>加载（%1）</translation>
    </message>
    <message>
        <source>Stores, %1</source>
        <translation>存储（%1）</translation>
    </message>
    <message>
        <source>Atomics, %1</source>
        <translation>原子操作（%1）</translation>
    </message>
    <message>
        <source>%1 in asynchronous copies</source>
        <translation>%1，经异步复制</translation>
    </message>
    <message>
        <source>%1 in %2 requests</source>
        <translation>%1，共 %2 次请求</translation>
    </message>
    <message>
        <source>%1; %2 passes where %3 would do</source>
        <translation>%1；%2 个访问轮次，本只需 %3 个</translation>
    </message>
    <message>
        <source>%1; %2 sectors where %3 would do</source>
        <translation>%1；%2 个扇区，本只需 %3 个</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>%1, of which %2 split their warp</source>
        <translation>%1，其中 %2 使线程束分化</translation>
    </message>
    <message>
        <source>%1; %2 if work-groups share nothing</source>
        <translation>%1；若工作组之间不共享数据则为 %2</translation>
    </message>
    <message>
        <source>at most %1; %2 if work-groups share nothing</source>
        <translation>至多 %1；若工作组之间不共享数据则为 %2</translation>
    </message>
    <message>
        <source>all %1 simulated</source>
        <translation>%1 个全部模拟</translation>
    </message>
    <message>
        <source>%1 of %2 simulated, and a part of one more</source>
        <translation>模拟了 %2 个中的 %1 个，以及另一个的一部分</translation>
    </message>
    <message>
        <source>%1 of %2 simulated, and their counts scaled up</source>
        <translation>模拟了 %2 个中的 %1 个，计数已按比例放大</translation>
    </message>
    <message>
        <source>the sectors needed</source>
        <translation>于所需扇区</translation>
    </message>
    <message>
        <source>Global memory moves in sectors of 32 bytes. At 1, every byte that moves is asked for.</source>
        <translation>全局内存以 32 字节的扇区为单位搬运。为 1 时，搬运的每个字节都是所需的。</translation>
    </message>
    <message>
        <source>the passes needed</source>
        <translation>于所需轮次</translation>
    </message>
    <message>
        <source>Local memory has 32 banks, and each serves one word in a pass. At 1, there is no conflict.</source>
        <translation>局部内存有 32 个存储体，每轮各提供一个字。为 1 时没有冲突。</translation>
    </message>
    <message>
        <source>of lanes at work</source>
        <translation>的通道在工作</translation>
    </message>
    <message>
        <source>A warp runs 32 work-items in lock step. Those that a branch leaves out are idle.</source>
        <translation>线程束同步运行 32 个工作项。被分支排除的工作项处于空闲。</translation>
    </message>
    <message>
        <source>Of all sectors, passes and instructions. It ranks the findings, and predicts no time.</source>
        <translation>占全部扇区、访问轮次和指令的比例。用于给发现排序，不预测耗时。</translation>
    </message>
    <message>
        <source>no line</source>
        <translation>无行号</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>Of ideal</source>
        <translation>相对理想值</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>访问轮次</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>FLOPs</source>
        <translation>浮点运算数</translation>
    </message>
    <message>
        <source>Of the simulator&apos;s intermediate code, once for each warp</source>
        <translation>模拟器中间代码的指令，每个线程束计一次</translation>
    </message>
    <message>
        <source>Divergent</source>
        <translation>分化</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>%1, with warps of %2 and NVIDIA&apos;s rules for sectors and banks; it predicts no time</source>
        <translation>%1，线程束宽度为 %2，扇区和存储体采用 NVIDIA 的规则；不预测耗时</translation>
    </message>
    <message>
        <source>No line of %1 wastes sectors, passes or lanes enough to name</source>
        <translation>%1 没有哪一行明显浪费扇区、访问轮次或通道</translation>
    </message>
    <message>
        <source>Only minor findings. %1</source>
        <translation>只有次要的发现。%1</translation>
    </message>
    <message>
        <source>Work-groups</source>
        <translation>工作组</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>触及的数据量</translation>
    </message>
    <message>
        <source>With helpers&apos; lines</source>
        <translation>含辅助函数的行</translation>
    </message>
    <message>
        <source>the launch leaves the work-group size of %1 to the driver, and %2 is assumed</source>
        <translation>启动配置将 %1 的工作组大小交给驱动决定，这里假定为 %2</translation>
    </message>
    <message>
        <source>the later kernels saw the buffers as they start, since no device ran the earlier ones (%1)</source>
        <translation>没有设备运行靠前的内核，因此靠后的内核看到的是缓冲区的初始内容（%1）</translation>
    </message>
    <message>
        <source>Simulating %1</source>
        <translation>正在模拟 %1</translation>
    </message>
    <message>
        <source>the simulation of %1 ran out of time. Ask for fewer work-groups, or raise the time limit.</source>
        <translation>%1 的模拟超时。请减少工作组数，或放宽时限。</translation>
    </message>
    <message>
        <source>Oclgrind has not loaded Kernelscope&apos;s plugin; --verbose says why</source>
        <translation>Oclgrind 未加载 Kernelscope 的插件；--verbose 可显示原因</translation>
    </message>
    <message>
        <source>%1 makes bad accesses or has other faults, which Check names; bad accesses are not counted</source>
        <translation>%1 存在非法访问或其他错误，“检查”可指出它们；非法访问不计入</translation>
    </message>
    <message>
        <source>a work-group is too long for the budget, so the counts are only those of what ran: their ratios hold that far, and the totals are unknown</source>
        <translation>有工作组过长，超出预算，因此计数只含已运行的部分：比例在此范围内成立，总量未知</translation>
    </message>
    <message>
        <source>the code is not optimised, so every access that is written counts, even one that a compiler would remove</source>
        <translation>代码未经优化，写出的每次访问都会计入，即使编译器会将其消除</translation>
    </message>
    <message>
        <source>%1; it can be built, but not run, for a target such as dg2-g10</source>
        <translation>%1；可以为 dg2-g10 等目标构建它，但无法运行</translation>
    </message>
    <message numerus="yes">
        <source>%1[%2], of %n elements</source>
        <comment>%1[%2], of %n element</comment>
        <translation>
            <numerusform>%1[%2]，共 %n 个元素</numerusform>
        </translation>
    </message>
    <message>
        <source>First</source>
        <translation>首要发现</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>The uninitialised values may only follow from the race. Fix that first.</source>
        <translation>未初始化的值可能只是数据竞争的后果。请先修复竞争。</translation>
    </message>
    <message>
        <source>%1 prints more than 1 GiB</source>
        <translation>%1 的输出超过 1 GiB</translation>
    </message>
    <message>
        <source>%1 was stopped after %2 s</source>
        <translation>%1 在 %2 秒后被终止</translation>
    </message>
    <message>
        <source>a temporary file cannot be written</source>
        <translation>无法写入临时文件</translation>
    </message>
    <message>
        <source>These figures come from a replay through a model.</source>
        <translation>这些数字来自在模型中的回放。</translation>
    </message>
    <message>
        <source>No registers or instructions: %1</source>
        <translation>没有寄存器和指令信息：%1</translation>
    </message>
    <message>
        <source>Choose a Target</source>
        <translation>选择目标</translation>
    </message>
    <message>
        <source>A GPU to build for, which need not be present:</source>
        <translation>要为其构建的 GPU，无需实际拥有：</translation>
    </message>
    <message>
        <source>Build for %1</source>
        <translation>为 %1 构建</translation>
    </message>
    <message>
        <source>A compiler is missing</source>
        <translation>缺少编译器</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>It cannot be simulated</source>
        <translation>无法模拟</translation>
    </message>
    <message>
        <source>The source has changed since that verdict. Compare again first.</source>
        <translation>得出该结论后源码已更改。请先重新比较。</translation>
    </message>
    <message>
        <source>%1 only builds, so this runs on %2.</source>
        <translation>%1 只能构建，因此这次在 %2 上运行。</translation>
    </message>
    <message>
        <source>Source line</source>
        <translation>源码行</translation>
    </message>
    <message>
        <source>%1 has no width of %2, only %3</source>
        <translation>%1 没有宽度 %2，只有 %3</translation>
    </message>
    <message>
        <source>there is no target %1. Usual ones are %2; &quot;isa --targets&quot; lists all.</source>
        <translation>没有目标 %1。常用的有 %2；“isa --targets”会列出全部。</translation>
    </message>
    <message>
        <source>if that is a built-in function, libclc lacks it for %1. Set ROCM_PATH to use ROCm&apos;s own.</source>
        <translation>如果那是内置函数，则 libclc 没有为 %1 提供它。设置 ROCM_PATH 即可使用 ROCm 自带的库。</translation>
    </message>
    <message>
        <source>this is a source, and a launch file is needed, with the kernel&apos;s sizes and arguments</source>
        <translation>这是源文件，而此处需要启动文件，其中写明内核的规模和参数</translation>
    </message>
    <message>
        <source>The statement from line %1 on</source>
        <translation>从第 %1 行开始的语句</translation>
    </message>
    <message>
        <source>A warp spans several rows of a work-group of %1. Make its first dimension 32 wide.</source>
        <translation>在 %1 的工作组中，一个线程束跨越多行。请把第一维设为 32。</translation>
    </message>
    <message>
        <source>Give a warp longer pieces: wider rows, or a vector for each work-item.</source>
        <translation>让线程束访问更长的片段：加宽各行，或让每个工作项搬运一个向量。</translation>
    </message>
    <message>
        <source>Choose a length for the rows of %1[] at which those pieces take different banks.</source>
        <translation>为 %1[] 选择合适的行长，使这些片段落在不同的存储体。</translation>
    </message>
    <message>
        <source>If the data picks those addresses, no padding helps: random ones take about 3.5 times.</source>
        <translation>如果这些地址由数据决定，填充无济于事：随机地址约需 3.5 倍。</translation>
    </message>
    <message>
        <source>%1 has %2 lanes of a warp wait in turn for one element of %3[].</source>
        <translation>%1让一个线程束中的 %2 个通道轮流等待 %3[] 的同一个元素。</translation>
    </message>
    <message>
        <source>Combine the values within the work-group first, and make one atomic of them.</source>
        <translation>先在工作组内合并这些值，再做一次原子操作。</translation>
    </message>
    <message>
        <source>%1 has each work-group load the same values of %2[] at least %3 times.</source>
        <translation>%1让每个工作组把 %2[] 中相同的值至少加载 %3 次。</translation>
    </message>
    <message>
        <source>not even one warp gets anywhere in the simulation&apos;s budget. If its loops do end, use a smaller problem, or simulate a whole work-group (--groups 1).</source>
        <translation>在模拟预算内，连一个线程束都没有进展。如果其循环确实会结束，请缩小问题规模，或完整模拟一个工作组（--groups 1）。</translation>
    </message>
    <message>
        <source>a launch of %1 with the global size %2 was failed, as it has no new size: %3</source>
        <translation>%1 的一次启动（全局大小 %2）被判为失败，因为算不出新的大小：%3</translation>
    </message>
    <message>
        <source>A pack, folder, store, model, saved profile, capture or ArmCL tuner file</source>
        <translation>内核包、文件夹、归档、模型、已保存的性能数据、捕获或 ArmCL 调优文件</translation>
    </message>
    <message>
        <source>NAME=EXPR,...: the kernel&apos;s new global size, over the program&apos;s global_x to local_z. SOURCE#NAME picks one program</source>
        <translation>NAME=EXPR,...：内核新的全局大小，可引用程序的 global_x 至 local_z。SOURCE#NAME 指定某一个程序</translation>
    </message>
    <message>
        <source>The same for its local size</source>
        <translation>同上，用于局部大小</translation>
    </message>
    <message>
        <source>Take the sizes and defines from this launch of a capture, which was edited or tuned</source>
        <translation>采用捕获中这个已编辑或调优的启动配置的大小和宏</translation>
    </message>
    <message>
        <source>new sizes for %1</source>
        <translation>新的大小：%1</translation>
    </message>
    <message>
        <source>for before and after: kernelscope-cli diff %1 %2</source>
        <translation>查看前后对比：kernelscope-cli diff %1 %2</translation>
    </message>
    <message>
        <source>Draft a launch file by reading a kernel and trying it</source>
        <translation>通过阅读并试跑内核来起草启动文件</translation>
    </message>
    <message>
        <source>Time a kernel at several sizes</source>
        <translation>在多个规模下为内核计时</translation>
    </message>
    <message>
        <source>NAME=VALUE: set a define, for sizes and code alike</source>
        <translation>NAME=VALUE：设置宏，对大小和代码都生效</translation>
    </message>
    <message>
        <source>FILE.py:FUNCTION: run this NumPy function, and expect what it returns</source>
        <translation>FILE.py:FUNCTION：运行此 NumPy 函数，并以其返回值为期望值</translation>
    </message>
    <message>
        <source>The same with the function that the launch names</source>
        <translation>同上，使用启动配置中指定的函数</translation>
    </message>
    <message>
        <source>--reference takes FILE.py:FUNCTION, not %1</source>
        <translation>--reference 需要 FILE.py:FUNCTION，而不是 %1</translation>
    </message>
    <message>
        <source>names no reference; give one with --reference</source>
        <translation>未指定参考实现；请用 --reference 给出</translation>
    </message>
    <message>
        <source>An OpenCL C source or a T1 problem; or a launch, with --descriptor</source>
        <translation>OpenCL C 源文件或 T1 问题；配合 --descriptor 时也可以是启动文件</translation>
    </message>
    <message>
        <source>Write the launch here, with paths from here. Default: print it, with paths as given</source>
        <translation>将启动配置写到此处，路径以此为基准。默认：打印出来，路径保持原样</translation>
    </message>
    <message>
        <source>Try the guesses on the chosen device, though a wild one can reset a GPU</source>
        <translation>在所选设备上试跑，但离谱的猜测可能导致 GPU 复位</translation>
    </message>
    <message>
        <source>Only read the kernel, and launch no guess</source>
        <translation>只阅读内核，不试跑任何猜测</translation>
    </message>
    <message>
        <source>%1; --try-on-device tries it there all the same</source>
        <translation>%1；加上 --try-on-device 仍可在该设备上试跑</translation>
    </message>
    <message>
        <source>the source needs the macro %1, which was guessed to be %2</source>
        <translation>源码需要宏 %1，已猜测为 %2</translation>
    </message>
    <message>
        <source>Write a launch that expects this output, with its data beside it</source>
        <translation>写出以此输出为期望值的启动配置，数据放在其旁边</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>保留于</translation>
    </message>
    <message>
        <source>A launch file. With an override, the original is timed too</source>
        <translation>启动文件。有覆盖项时也为原版计时</translation>
    </message>
    <message>
        <source>NAME=V,V,... or NAME=FIRST..LAST, which doubles. Several multiply</source>
        <translation>NAME=V,V,... 或 NAME=FIRST..LAST（逐次翻倍）。给出多个时取所有组合</translation>
    </message>
    <message>
        <source>Timings of each size, without an override. Default: as profile takes</source>
        <translation>没有覆盖项时每个规模的计时次数。默认：与 profile 相同</translation>
    </message>
    <message>
        <source>Write an HTML page with the plots</source>
        <translation>写出带图表的 HTML 页面</translation>
    </message>
    <message>
        <source>A launch file or a T1 problem; or results to show: ours, T4, Kernel Tuner&apos;s, KTT&apos;s, CLBlast&apos;s, or an ArmCL tuner file</source>
        <translation>启动文件或 T1 问题；或要显示的结果：本工具、T4、Kernel Tuner、KTT、CLBlast 的结果，或 ArmCL 调优文件</translation>
    </message>
    <message>
        <source>Print only the best configuration, as -D flags</source>
        <translation>只打印最佳参数组合，形式为 -D 选项</translation>
    </message>
    <message>
        <source>--apply needs a launch; make one of this problem with: new FILE -o LAUNCH</source>
        <translation>--apply 需要启动文件；可用此命令从该问题生成：new FILE -o LAUNCH</translation>
    </message>
    <message>
        <source>holds local sizes and no defines, so it has no flags</source>
        <translation>只含局部大小而没有宏，因此没有可打印的选项</translation>
    </message>
    <message>
        <source>%1 is no multiple of %2</source>
        <translation>%1 不是 %2 的倍数</translation>
    </message>
    <message>
        <source>is of another kind than %1; diff takes two profiles, two captures or two tuner files</source>
        <translation>与 %1 的类型不同；diff 需要两份性能数据、两次捕获或两个调优文件</translation>
    </message>
    <message>
        <source>Failed build</source>
        <translation>失败的构建</translation>
    </message>
    <message>
        <source>New sizes</source>
        <translation>新的大小</translation>
    </message>
    <message>
        <source>transfers</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>host waits</source>
        <translation>Host 等待</translation>
    </message>
    <message>
        <source>Builds, launches, transfers and waits are drawn here.</source>
        <translation>构建、启动、传输和等待会显示在这里。</translation>
    </message>
    <message>
        <source>the new sizes of %1 were never used: the program built no such kernel</source>
        <translation>%1 的新大小从未用到：程序没有构建这个内核</translation>
    </message>
    <message>
        <source>%1 does not build: %2</source>
        <translation>%1 无法构建：%2</translation>
    </message>
    <message>
        <source>is no launch of a capture, so its sizes have nothing to be held against</source>
        <translation>不是捕获中的启动配置，因此它的大小没有可对照的基准</translation>
    </message>
    <message>
        <source>new sizes are NAME=SIZE with one to three sizes, such as gemm=global_x/4,global_y, not %1</source>
        <translation>新的大小应写成 NAME=SIZE，含一至三个大小，如 gemm=global_x/4,global_y，而不是 %1</translation>
    </message>
    <message>
        <source>global (%1)</source>
        <translation>全局（%1）</translation>
    </message>
    <message>
        <source>local (%1)</source>
        <translation>局部（%1）</translation>
    </message>
    <message>
        <source>kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>other waits</source>
        <translation>其他等待</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>总耗时</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>The program enqueued no transfer.</source>
        <translation>程序没有提交任何传输。</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Host time</source>
        <translation>Host 耗时</translation>
    </message>
    <message>
        <source>A launch that is saved has ended before its call returns, so the program does not wait for that one</source>
        <translation>被保存的启动在调用返回前就已结束，因此程序不会等待它</translation>
    </message>
    <message>
        <source>The program waited in no call.</source>
        <translation>程序没有在任何调用中等待。</translation>
    </message>
    <message>
        <source>%1 differs in %2 of %3 elements</source>
        <translation>%1 的 %3 个元素中有 %2 个不同</translation>
    </message>
    <message>
        <source>no launch was saved in both</source>
        <translation>没有两边都保存的启动</translation>
    </message>
    <message>
        <source>the inputs differ</source>
        <translation>输入不同</translation>
    </message>
    <message>
        <source>not compared: %1</source>
        <translation>未比较：%1</translation>
    </message>
    <message>
        <source>match</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>The time before over the time after</source>
        <translation>之前的耗时除以之后的耗时</translation>
    </message>
    <message>
        <source>Neither program launched a kernel.</source>
        <translation>两个程序都没有启动内核。</translation>
    </message>
    <message>
        <source>Comparing outputs</source>
        <translation>正在比较输出</translation>
    </message>
    <message>
        <source>Kernels took %1 before and %2 after</source>
        <translation>内核耗时之前为 %1，之后为 %2</translation>
    </message>
    <message>
        <source>%1, but the output of %2 differs</source>
        <translation>%1，但 %2 的输出不同</translation>
    </message>
    <message>
        <source>%1; the saved outputs match for %2 of %3 kernels</source>
        <translation>%1；%3 个内核中有 %2 个的已保存输出一致</translation>
    </message>
    <message>
        <source>the two were not timed in turns, so this is no verdict; A/B (ab) gives one</source>
        <translation>两者并非交替计时，因此这不是结论；A/B（ab）可以给出结论</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>The median went from %1 to %2</source>
        <translation>中位数从 %1 变为 %2</translation>
    </message>
    <message>
        <source>%1, a ratio of %2</source>
        <translation>%1，比值为 %2</translation>
    </message>
    <message>
        <source>not compared, as its digest covers the options too</source>
        <translation>未比较，因为其摘要也涵盖了构建选项</translation>
    </message>
    <message>
        <source>wrong in at least one of the two</source>
        <translation>两者中至少有一个是错的</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>Both have the same local sizes</source>
        <translation>两者的局部大小相同</translation>
    </message>
    <message>
        <source>Rows changed: %1; added: %2; removed: %3</source>
        <translation>变更的行：%1；新增：%2；移除：%3</translation>
    </message>
    <message>
        <source>an output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>random values from -1 to 1</source>
        <translation>-1 到 1 的随机值</translation>
    </message>
    <message>
        <source>random positive values</source>
        <translation>随机正数</translation>
    </message>
    <message>
        <source>random indices</source>
        <translation>随机索引</translation>
    </message>
    <message>
        <source>sorted, as row pointers</source>
        <translation>已排序，作为行指针</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>全零</translation>
    </message>
    <message>
        <source>random values</source>
        <translation>随机值</translation>
    </message>
    <message>
        <source>the source needs this macro</source>
        <translation>源码需要此宏</translation>
    </message>
    <message>
        <source>from the kernel&apos;s indices</source>
        <translation>根据内核使用的索引</translation>
    </message>
    <message>
        <source>found by trying</source>
        <translation>通过试跑得出</translation>
    </message>
    <message>
        <source>the first and the last work-group stay inside their buffers, under Oclgrind</source>
        <translation>在 Oclgrind 下，第一个和最后一个工作组都没有越界</translation>
    </message>
    <message>
        <source>checked under Oclgrind only at a smaller size</source>
        <translation>只在较小的规模下用 Oclgrind 检查过</translation>
    </message>
    <message>
        <source>every guess reads or writes outside its memory; Check shows where</source>
        <translation>每种猜测都会越界读写；“检查”可指出位置</translation>
    </message>
    <message>
        <source>not known, so the inputs are kept large</source>
        <translation>未知，因此输入保持得较大</translation>
    </message>
    <message>
        <source>not known, so the inputs are kept large: %1</source>
        <translation>未知，因此输入保持得较大：%1</translation>
    </message>
    <message>
        <source>No guess for %1 runs: %2</source>
        <translation>%1 的所有猜测都无法运行：%2</translation>
    </message>
    <message>
        <source>The draft of %1 runs, but writes nothing; correct its values</source>
        <translation>%1 的草稿能运行，但没有写入任何内容；请修正其取值</translation>
    </message>
    <message>
        <source>%1 (not finite)</source>
        <translation>%1（非有限值）</translation>
    </message>
    <message>
        <source>%1 (nearly constant)</source>
        <translation>%1（几乎是常数）</translation>
    </message>
    <message>
        <source>The draft of %1 writes %2</source>
        <translation>%1 的草稿写入了 %2</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>The draft of %1 was not tried, as %2</source>
        <translation>%1 的草稿未经试跑，因为%2</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1; all sizes follow it</source>
        <translation>%1；所有大小都随它变化</translation>
    </message>
    <message>
        <source>%1; the sizes hold only for this value</source>
        <translation>%1；各个大小只对此值成立</translation>
    </message>
    <message numerus="yes">
        <source>%n launches on %1</source>
        <comment>%n launch on %1</comment>
        <translation>
            <numerusform>在 %1 上启动了 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>every value is a guess; hold them against the program that launches the kernel</source>
        <translation>每个值都是猜测；请与启动该内核的程序核对</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Nothing was guessed but the tensors&apos; shapes.</source>
        <translation>除张量的 shape 外没有其他猜测。</translation>
    </message>
    <message>
        <source>no trials were asked for</source>
        <translation>未要求试跑</translation>
    </message>
    <message>
        <source>no CPU device builds the kernel, and a wild guess can reset %1</source>
        <translation>没有 CPU 设备能构建此内核，而离谱的猜测可能导致 %1 复位</translation>
    </message>
    <message>
        <source>it follows the customs of Arm Compute Library</source>
        <translation>它遵循 Arm Compute Library 的惯例</translation>
    </message>
    <message>
        <source>Trying guesses</source>
        <translation>正在试跑</translation>
    </message>
    <message>
        <source>the plugin for Oclgrind has recorded nothing</source>
        <translation>Oclgrind 插件没有记录任何内容</translation>
    </message>
    <message>
        <source>Measuring the buffers</source>
        <translation>正在测量缓冲区</translation>
    </message>
    <message>
        <source>the simulation takes too long</source>
        <translation>模拟耗时过长</translation>
    </message>
    <message>
        <source>taken for a size</source>
        <translation>视为大小</translation>
    </message>
    <message>
        <source>taken for a stride</source>
        <translation>视为跨度</translation>
    </message>
    <message>
        <source>taken for an offset</source>
        <translation>视为偏移</translation>
    </message>
    <message>
        <source>taken for a step</source>
        <translation>视为步长</translation>
    </message>
    <message>
        <source>taken for a border</source>
        <translation>视为边框</translation>
    </message>
    <message>
        <source>taken for a filter&apos;s size</source>
        <translation>视为滤波器大小</translation>
    </message>
    <message>
        <source>taken for an index</source>
        <translation>视为索引</translation>
    </message>
    <message>
        <source>taken for a flag</source>
        <translation>视为标志</translation>
    </message>
    <message>
        <source>an arbitrary value</source>
        <translation>任意值</translation>
    </message>
    <message>
        <source>its use is unclear</source>
        <translation>用途不明</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>它没有应答</translation>
    </message>
    <message>
        <source>its answer is garbled</source>
        <translation>它的应答无法解析</translation>
    </message>
    <message>
        <source>it ended with %1</source>
        <translation>它已结束：%1</translation>
    </message>
    <message>
        <source>a define is NAME=VALUE, with a C identifier as its name, not %1</source>
        <translation>宏应写成 NAME=VALUE，名称须是 C 标识符，而不是 %1</translation>
    </message>
    <message>
        <source>Run drafts a launch: it reads the kernel, and tries its guesses.</source>
        <translation>“运行”会起草启动配置：先阅读内核，再试跑各种猜测。</translation>
    </message>
    <message>
        <source>a list of scalars</source>
        <translation>标量列表</translation>
    </message>
    <message>
        <source>min and max go with random</source>
        <translation>min 和 max 须与 random 一起使用</translation>
    </message>
    <message>
        <source>step goes with iota</source>
        <translation>step 须与 iota 一起使用</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>头文件</translation>
    </message>
    <message>
        <source>folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>New define</source>
        <translation>新的宏</translation>
    </message>
    <message>
        <source>Verifying and timing</source>
        <translation>验证与计时</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考实现</translation>
    </message>
    <message>
        <source>in NumPy</source>
        <translation>用 NumPy</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>if no expect</source>
        <translation>无 expect 时</translation>
    </message>
    <message>
        <source>of a launch</source>
        <translation>每次启动</translation>
    </message>
    <message>
        <source>Tuning space</source>
        <translation>调优空间</translation>
    </message>
    <message>
        <source>Local sizes</source>
        <translation>局部大小</translation>
    </message>
    <message>
        <source>to try</source>
        <translation>候选值</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <translation>%1.%2</translation>
    </message>
    <message>
        <source>field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>must be finite, and more than min</source>
        <translation>必须是有限值，且大于 min</translation>
    </message>
    <message>
        <source>%1 cannot hold the values from %2 to %3</source>
        <translation>%1 无法容纳 %2 到 %3 的值</translation>
    </message>
    <message>
        <source>neither the launch&apos;s sizes nor its sources use the define %1</source>
        <translation>启动配置的大小和源码都没有用到宏 %1</translation>
    </message>
    <message>
        <source>%1 has no NumPy; install it, or name another Python in KERNELSCOPE_PYTHON</source>
        <translation>%1 没有 NumPy；请安装，或在 KERNELSCOPE_PYTHON 中指定另一个 Python</translation>
    </message>
    <message>
        <source>the reference %1 failed: %2</source>
        <translation>参考实现 %1 失败：%2</translation>
    </message>
    <message>
        <source>defines no function</source>
        <translation>没有定义任何函数</translation>
    </message>
    <message>
        <source>it has %1 elements, but the buffer has %2</source>
        <translation>它有 %1 个元素，而缓冲区有 %2 个</translation>
    </message>
    <message>
        <source>the reference&apos;s result %1: %2</source>
        <translation>参考实现的结果 %1：%2</translation>
    </message>
    <message>
        <source>this source needs %1, which %2 lacks</source>
        <translation>此源码需要 %1，而 %2 不支持</translation>
    </message>
    <message>
        <source>%1 is swept twice</source>
        <translation>%1 被扫描了两次</translation>
    </message>
    <message>
        <source>a sweep is limited to %1 points</source>
        <translation>一次扫描最多 %1 个点</translation>
    </message>
    <message>
        <source>%1 starts from %2, which has one size; give it random values to sweep</source>
        <translation>%1 的初值来自 %2，其大小固定；要扫描请改用随机值</translation>
    </message>
    <message>
        <source>%1 expects %2, which is of one size; sweep with a Python reference, or without it</source>
        <translation>%1 的期望值是 %2，其大小固定；请用 Python 参考实现扫描，或去掉该期望值</translation>
    </message>
    <message>
        <source>a range goes from one size up to another, as 64..4096, not %1</source>
        <translation>范围应从一个大小到更大的大小，如 64..4096，而不是 %1</translation>
    </message>
    <message>
        <source>a sweep takes NAME=VALUE,VALUE,... or NAME=FIRST..LAST, not %1</source>
        <translation>扫描需要 NAME=VALUE,VALUE,... 或 NAME=FIRST..LAST，而不是 %1</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>Time by size</source>
        <translation>各规模的耗时</translation>
    </message>
    <message>
        <source>No size has worked.</source>
        <translation>没有任何规模运行成功。</translation>
    </message>
    <message>
        <source>original%1</source>
        <translation>原版%1</translation>
    </message>
    <message>
        <source>edited%1</source>
        <translation>编辑稿%1</translation>
    </message>
    <message>
        <source>Throughput by size</source>
        <translation>各规模的吞吐量</translation>
    </message>
    <message>
        <source>Billion operations a second</source>
        <translation>十亿次运算/秒</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>编辑稿</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>99% interval</source>
        <translation>99% 置信区间</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>No size works</source>
        <translation>所有规模都无法运行</translation>
    </message>
    <message>
        <source>The edit is faster at %1 and slower at %2 of %3 sizes</source>
        <translation>在 %3 个规模中，编辑稿有 %1 个更快，%2 个更慢</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 时为 %1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>match the original&apos;s</source>
        <translation>与原版一致</translation>
    </message>
    <message>
        <source>not checked, as the launch expects none</source>
        <translation>未检查，因为启动配置没有期望值</translation>
    </message>
    <message>
        <source>right at each size that was timed</source>
        <translation>在每个已计时的规模下都正确</translation>
    </message>
    <message>
        <source>tune: its constraints were tested %1 times without an end; list fewer values, or write constraints on fewer names</source>
        <translation>tune：约束已测试 %1 次仍未结束；请减少取值，或让约束涉及更少的名称</translation>
    </message>
    <message>
        <source>%1 cannot take these values</source>
        <translation>%1 不接受这些值</translation>
    </message>
    <message>
        <source>an expression is limited to %1 steps</source>
        <translation>一个表达式最多 %1 步</translation>
    </message>
    <message>
        <source>%1 is none of the functions that are read: %2</source>
        <translation>%1 不在可识别的函数之列：%2</translation>
    </message>
    <message>
        <source>the expression ends too early</source>
        <translation>表达式过早结束</translation>
    </message>
    <message>
        <source>this part of Python is not read: &quot;%1&quot;</source>
        <translation>不支持这部分 Python 语法：“%1”</translation>
    </message>
    <message>
        <source>an expression is limited to %1 levels</source>
        <translation>一个表达式最多 %1 层</translation>
    </message>
    <message>
        <source>an expression is limited to %1 bytes</source>
        <translation>一个表达式最多 %1 字节</translation>
    </message>
    <message>
        <source>a size must be a number</source>
        <translation>大小必须是数字</translation>
    </message>
    <message>
        <source>a launch&apos;s expressions cannot say this, and it has too many cases to list</source>
        <translation>启动配置的表达式无法表达它，而情形又太多，无法逐一列出</translation>
    </message>
    <message>
        <source>it uses %1, whose value %2 is no whole number; a launch computes only with those</source>
        <translation>它用到了 %1，其值 %2 不是整数；启动配置只能用整数计算</translation>
    </message>
    <message>
        <source>no configuration passes them</source>
        <translation>没有参数组合满足这些条件</translation>
    </message>
    <message>
        <source>this problem is in %1, and only OpenCL can be launched; tune --dry-run counts its space</source>
        <translation>此问题使用 %1，而只有 OpenCL 可以启动；tune --dry-run 可统计其空间</translation>
    </message>
    <message>
        <source>its kernel file %1 is missing</source>
        <translation>缺少其内核文件 %1</translation>
    </message>
    <message>
        <source>a launch keeps no Budget; give the tuning a limit of its own</source>
        <translation>启动配置不保留 Budget；请为调优另设限制</translation>
    </message>
    <message>
        <source>a built-in type, such as int32 or float4</source>
        <translation>内置类型，如 int32 或 float4</translation>
    </message>
    <message>
        <source>a number, or the name of a parameter</source>
        <translation>数字或参数名</translation>
    </message>
    <message>
        <source>%1 has %2 bytes, but the argument has %3</source>
        <translation>%1 有 %2 字节，而实参有 %3 字节</translation>
    </message>
    <message>
        <source>needs a Size from 1 to %1 that no parameter changes</source>
        <translation>需要一个 1 到 %1 之间、不随参数变化的 Size</translation>
    </message>
    <message>
        <source>the name of a Vector argument</source>
        <translation>某个 Vector 实参的名称</translation>
    </message>
    <message>
        <source>%1: its threshold is for the sum of all errors, but here holds for each element, which is looser</source>
        <translation>%1：其阈值针对所有误差之和，但这里用于每个元素，因而更宽松</translation>
    </message>
    <message>
        <source>two parameters are named %1</source>
        <translation>有两个参数都叫 %1</translation>
    </message>
    <message>
        <source>these are no results of Kernelscope, Kernel Tuner, KTT or CLBlast, nor T4</source>
        <translation>这不是 Kernelscope、Kernel Tuner、KTT 或 CLBlast 的结果，也不是 T4</translation>
    </message>
    <message>
        <source>this search was for %1, but its results are ranked by time here</source>
        <translation>此次搜索的目标是 %1，但这里按耗时排序</translation>
    </message>
    <message>
        <source>a unit of time</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>this cache was left open: its tuning still runs, or was interrupted</source>
        <translation>此缓存未正常结束：调优仍在进行，或已被中断</translation>
    </message>
    <message>
        <source>a macro alone does not apply these, as they are settings of the launch or the device: %1</source>
        <translation>仅靠宏无法应用以下各项，因为它们是启动配置或设备的设置：%1</translation>
    </message>
    <message>
        <source>none was asked</source>
        <translation>未作询问</translation>
    </message>
    <message>
        <source>tune: its lists have more combinations than 64 bits can count; list fewer values</source>
        <translation>tune：各列表的组合数超出了 64 位的范围；请减少取值</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>目前 %1 个</translation>
    </message>
    <message>
        <source>%1 (%2×)</source>
        <translation>%1（%2×）</translation>
    </message>
    <message>
        <source>What matters</source>
        <translation>关键参数</translation>
    </message>
    <message>
        <source>no parameter, by as much as 5%</source>
        <translation>没有参数的影响达到 5%</translation>
    </message>
    <message>
        <source>%1: the best time at its worst value, over the best of all</source>
        <translation>%1：该参数取最差值时的最佳耗时，除以全局最佳耗时</translation>
    </message>
    <message>
        <source>%1 holds NaN, which is now expected</source>
        <translation>%1 含有 NaN，它现在成了期望值</translation>
    </message>
    <message>
        <source>%1 is nearly all one value, so a wrong kernel may give it too</source>
        <translation>%1 几乎全是同一个值，错误的内核也可能得到它</translation>
    </message>
    <message>
        <source>the output is not kept: %1</source>
        <translation>未保留输出：%1</translation>
    </message>
    <message>
        <source>the kernel has written nothing, so there is no output to keep</source>
        <translation>内核没有写入任何内容，因此没有可保留的输出</translation>
    </message>
    <message>
        <source>a second run does not give this output again; it needs a tolerance</source>
        <translation>再次运行得不到相同的输出；需要设置容差</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>of %1 written</source>
        <translation>%1 已写入</translation>
    </message>
    <message>
        <source>The elements that have changed. A value that is stored over itself cannot be seen.</source>
        <translation>发生变化的元素。写入与原值相同的值是看不出来的。</translation>
    </message>
    <message>
        <source>Ran in %1, but nothing is expected of the buffers that it wrote</source>
        <translation>运行耗时 %1，但它写入的缓冲区都没有期望值</translation>
    </message>
    <message>
        <source>Ran in %1, but changed no element of any buffer</source>
        <translation>运行耗时 %1，但没有改变任何缓冲区的任何元素</translation>
    </message>
    <message>
        <source>Run it with the workspace&apos;s edited sources and launches (%1)</source>
        <translation>使用工作区中已编辑的源码和启动配置运行（%1）</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>transferred</source>
        <translation>已传输</translation>
    </message>
    <message>
        <source>%1 (clangd)</source>
        <translation>%1（clangd）</translation>
    </message>
    <message>
        <source>%1 is not found, so the editor does without clangd.</source>
        <translation>找不到 %1，编辑器将不使用 clangd。</translation>
    </message>
    <message>
        <source>clangd keeps failing, so the editor does without it: %1</source>
        <translation>clangd 反复失败，编辑器将不再使用它：%1</translation>
    </message>
    <message>
        <source>clangd knows no definition of what is at the cursor.</source>
        <translation>clangd 不知道光标处内容的定义。</translation>
    </message>
    <message>
        <source>The outline needs clangd, and a source that defines something.</source>
        <translation>大纲需要 clangd，且源码中要有定义。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Nothing was launched. Check the guesses before you run them, as a wild one can reset a GPU.</source>
        <translation>尚未启动任何内核。运行前请核对猜测值，离谱的猜测可能导致 GPU 复位。</translation>
    </message>
    <message>
        <source>The launch now expects this output, which is in %1.</source>
        <translation>启动配置现在以此输出为期望值，数据在 %1 中。</translation>
    </message>
    <message>
        <source>%1 But %2.</source>
        <translation>%1 但是%2。</translation>
    </message>
    <message>
        <source>The launch names a Python reference, which runs only if you ask: %1</source>
        <translation>启动配置指定了 Python 参考实现，只有您要求时才会运行：%1</translation>
    </message>
    <message>
        <source>stays %1</source>
        <translation>保持为 %1</translation>
    </message>
    <message>
        <source>A sweep needs values for a define that the launch&apos;s sizes use.</source>
        <translation>扫描需要为启动配置的大小所用的某个宏给出取值。</translation>
    </message>
    <message>
        <source>To change it</source>
        <translation>如需修改</translation>
    </message>
    <message>
        <source>fill in Tuning space, at the end of the launch&apos;s form</source>
        <translation>请填写启动表单末尾的“调优空间”</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Run It and Verify</source>
        <translation>运行并验证</translation>
    </message>
    <message>
        <source>Of a source with both: torch.compile&apos;s and Triton&apos;s compiles, or the other cache&apos;s requests</source>
        <translation>当来源同时包含两者时：选择 torch.compile 和 Triton 的编译，或另一缓存的请求</translation>
    </message>
    <message>
        <source>Run a captured program again with a fix, and count its misses</source>
        <translation>带上对策重新运行已捕获的程序，并统计未命中次数</translation>
    </message>
    <message>
        <source>Logs, traces, profiles, descriptor lists, models, captures or folders; - is standard input</source>
        <translation>日志、调用记录、性能数据、描述符列表、模型、捕获或文件夹；- 表示标准输入</translation>
    </message>
    <message>
        <source>Recorded with capture --record. Its program is run again</source>
        <translation>用 capture --record 记录的捕获。其程序将被重新运行</translation>
    </message>
    <message>
        <source>Its place among the fixes of explain, from 1. Default: the first that is a variable</source>
        <translation>它在 explain 的对策中的序号，从 1 开始。默认：第一个环境变量形式的对策</translation>
    </message>
    <message>
        <source>The folder to record into. Default: a new one beside the capture</source>
        <translation>记录到的文件夹。默认：在该捕获旁新建一个</translation>
    </message>
    <message>
        <source>onednn, torch or cann: keep that framework&apos;s log too, for explain and hotspots</source>
        <translation>onednn、torch 或 cann：同时保留该框架的日志，供 explain 和 hotspots 使用</translation>
    </message>
    <message>
        <source>--record takes %1, not &quot;%2&quot;</source>
        <translation>--record 接受 %1，而不是“%2”</translation>
    </message>
    <message>
        <source>recorded the logs of %1. Read them with: kernelscope-cli explain %2</source>
        <translation>已记录 %1 的日志。查看方法：kernelscope-cli explain %2</translation>
    </message>
    <message>
        <source>for where the time went: kernelscope-cli hotspots %1</source>
        <translation>查看时间花在哪里：kernelscope-cli hotspots %1</translation>
    </message>
    <message>
        <source>Record a program&apos;s OpenCL calls and its frameworks&apos; logs, or show a capture</source>
        <translation>记录程序的 OpenCL 调用及其框架的日志，或显示一次捕获</translation>
    </message>
    <message>
        <source>A profile&apos;s folder or any of its files, a folder of ranks, a oneDNN log, or a capture</source>
        <translation>性能数据的文件夹或其中任一文件、包含多个 rank 的文件夹、oneDNN 日志或捕获</translation>
    </message>
    <message>
        <source>this IR has no metadata beside it: its compile has failed, or is still running</source>
        <translation>此 IR 旁没有元数据：其编译已失败或仍在进行</translation>
    </message>
    <message>
        <source>any address</source>
        <translation>任意地址</translation>
    </message>
    <message>
        <source>any value</source>
        <translation>任意值</translation>
    </message>
    <message>
        <source>aligned to 16 bytes</source>
        <translation>按 16 字节对齐</translation>
    </message>
    <message>
        <source>a multiple of 16</source>
        <translation>16 的倍数</translation>
    </message>
    <message>
        <source>%1 in a buffer under 2 GB</source>
        <translation>%1，位于小于 2 GB 的缓冲区中</translation>
    </message>
    <message>
        <source>this index has no child_paths, so Triton would compile its kernel again</source>
        <translation>此索引没有 child_paths，因此 Triton 会重新编译其内核</translation>
    </message>
    <message>
        <source>Triton IR, before optimisation</source>
        <translation>优化前的 Triton IR</translation>
    </message>
    <message>
        <source>Triton IR</source>
        <translation>Triton IR</translation>
    </message>
    <message>
        <source>GPU IR, with layouts</source>
        <translation>带布局的 GPU IR</translation>
    </message>
    <message>
        <source>LLVM IR</source>
        <translation>LLVM IR</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s assembly</source>
        <translation>NVIDIA 汇编</translation>
    </message>
    <message>
        <source>AMD&apos;s assembly</source>
        <translation>AMD 汇编</translation>
    </message>
    <message>
        <source>The binary</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>IR for Ascend&apos;s compiler</source>
        <translation>供昇腾编译器使用的 IR</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>There is only the metadata.</source>
        <translation>只有元数据。</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Compiled for</source>
        <translation>编译时的假定</translation>
    </message>
    <message>
        <source>Only the .ttir file names the arguments.</source>
        <translation>只有 .ttir 文件记录参数名。</translation>
    </message>
    <message>
        <source>relocated</source>
        <translation>已迁移</translation>
    </message>
    <message>
        <source>Triton kernels</source>
        <translation>Triton 内核</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>The most that the registers and the shared memory allow; it is calculated, not measured</source>
        <translation>寄存器和共享内存所允许的上限；这是计算值，并非实测值</translation>
    </message>
    <message numerus="yes">
        <source>%n packs were moved, and their indexes name the old paths, so here Triton would compile them again. Mount the cache at its old path, or rewrite the paths in its __grp__ files.</source>
        <comment>%n pack was moved, and its index names the old paths, so here Triton would compile it again. Mount the cache at its old path, or rewrite the paths in its __grp__ file.</comment>
        <translation>
            <numerusform>有 %n 个内核包被移动过，其索引仍指向旧路径，因此 Triton 在这里会重新编译它们。请将缓存挂载到原路径，或改写其 __grp__ 文件中的路径。</numerusform>
        </translation>
    </message>
    <message>
        <source>Scratch memory</source>
        <translation>暂存内存</translation>
    </message>
    <message>
        <source>Relocated</source>
        <translation>已迁移</translation>
    </message>
    <message>
        <source>%1: a Triton kernel for %2</source>
        <translation>%1：面向 %2 的 Triton 内核</translation>
    </message>
    <message>
        <source>occupancy at most</source>
        <translation>占用率上限</translation>
    </message>
    <message>
        <source>%1 has the most variants: %2 of Triton&apos;s %3 packs.</source>
        <translation>%1 的变体最多：占 Triton 的 %3 个内核包中的 %2 个。</translation>
    </message>
    <message>
        <source>Triton compiled each kernel once.</source>
        <translation>Triton 对每个内核只编译了一次。</translation>
    </message>
    <message numerus="yes">
        <source>%n recompiles</source>
        <comment>%n recompile</comment>
        <translation>
            <numerusform>%n 次重新编译</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n further variants</source>
        <comment>%n further variant</comment>
        <translation>
            <numerusform>另有 %n 个变体</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, of which %2</source>
        <translation>%1，其中 %2</translation>
    </message>
    <message>
        <source>The cause: %1.</source>
        <translation>原因：%1。</translation>
    </message>
    <message>
        <source>Nothing was compiled again.</source>
        <translation>没有发生重新编译。</translation>
    </message>
    <message numerus="yes">
        <source>%1 recompiled %n times, for %3, as %2.</source>
        <comment>%1 recompiled once, for %3, as %2.</comment>
        <translation>
            <numerusform>%1 重新编译了 %n 次，耗时 %3，因为%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 recompiled %n times, as %2.</source>
        <comment>%1 recompiled once, as %2.</comment>
        <translation>
            <numerusform>%1 重新编译了 %n 次，因为%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; compiles: %2 now, at least %3 after</source>
        <translation>%1；编译次数：现在 %2，之后至少 %3</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Or set</source>
        <translation>或设置</translation>
    </message>
    <message numerus="yes">
        <source>%n compiles, the first of %1: %2</source>
        <comment>%n compile, of %1: %2</comment>
        <translation>
            <numerusform>%n 次编译，首次属于 %1：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the limit&apos;s warning is logged, so the limit stands for the count, and its last reason for the cause. Record with TORCH_TRACE=DIR.</source>
        <translation>日志中只有达到上限的警告，因此以上限作为次数，以其最后的原因作为原因。请用 TORCH_TRACE=DIR 记录。</translation>
    </message>
    <message>
        <source>This log has no times, and no function that was compiled only once. A trace has both: record with TORCH_TRACE=DIR (PyTorch 2.5 or later).</source>
        <translation>此日志没有耗时，也不含只编译过一次的函数。调用记录两者都有：请用 TORCH_TRACE=DIR 记录（PyTorch 2.5 或更高版本）。</translation>
    </message>
    <message>
        <source>about %1 in all, estimated from the files&apos; times</source>
        <translation>共约 %1，根据文件时间估算</translation>
    </message>
    <message>
        <source>torch.compile records no hits, so there is no hit rate.</source>
        <translation>torch.compile 不记录命中，因此没有命中率。</translation>
    </message>
    <message>
        <source>Each pack is a compile at some time. Its cause is inferred from how its files differ; hits and callers are not recorded.</source>
        <translation>每个内核包都是某个时刻的一次编译。其原因由文件之间的差异推断得出；命中和调用方均未记录。</translation>
    </message>
    <message>
        <source>of them again</source>
        <translation>次为重新编译</translation>
    </message>
    <message>
        <source>of them further variants</source>
        <translation>个为额外变体</translation>
    </message>
    <message>
        <source>recompiling</source>
        <translation>用于重新编译</translation>
    </message>
    <message>
        <source>Without the first compiles, which include one-off work</source>
        <translation>不含首次编译，因为其中包含一次性的工作</translation>
    </message>
    <message>
        <source>at the limit</source>
        <translation>个达到上限</translation>
    </message>
    <message>
        <source>At the limit</source>
        <translation>达到上限</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1（估算）</translation>
    </message>
    <message>
        <source>Defined at</source>
        <translation>定义位置</translation>
    </message>
    <message>
        <source>Against another entry</source>
        <translation>与另一条目相比</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>守卫</translation>
    </message>
    <message>
        <source>Used at</source>
        <translation>使用位置</translation>
    </message>
    <message>
        <source>Inferred: the log has no line for it, but what follows needs it</source>
        <translation>推断：日志中没有对应的行，但后续内容以它为前提</translation>
    </message>
    <message>
        <source>%1 (at the limit)</source>
        <translation>%1（达到上限）</translation>
    </message>
    <message>
        <source>Nothing was compiled.</source>
        <translation>没有编译任何内容。</translation>
    </message>
    <message>
        <source>Compiles after, at least</source>
        <translation>之后的编译次数（至少）</translation>
    </message>
    <message>
        <source>Of the whole recording, with this fix alone</source>
        <translation>仅采用此对策时，整个记录的结果</translation>
    </message>
    <message>
        <source>No edit of ours ends these compiles. Each cause&apos;s details say what may.</source>
        <translation>我们提供的修改都无法消除这些编译。各原因的详情中说明了可能的办法。</translation>
    </message>
    <message>
        <source>New compiles</source>
        <translation>新增编译</translation>
    </message>
    <message>
        <source>No function compiled more often, for any cause, than in the earlier run.</source>
        <translation>无论何种原因，都没有函数比先前的运行编译得更多。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message numerus="yes">
        <source>%1, probably %n times</source>
        <comment>%1, probably once</comment>
        <translation>
            <numerusform>%1，可能有 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>首条</translation>
    </message>
    <message>
        <source>the code depends on a size: %1</source>
        <translation>代码依赖于某个尺寸：%1</translation>
    </message>
    <message>
        <source>stride %1 of %2 changes, or an inner size does</source>
        <translation>%2 的第 %1 个步长发生变化，或内层尺寸发生变化</translation>
    </message>
    <message>
        <source>stride %1 of %2 changes</source>
        <translation>%2 的第 %1 个步长发生变化</translation>
    </message>
    <message>
        <source>dimension %1 of %2 changes</source>
        <translation>%2 的维度 %1 发生变化</translation>
    </message>
    <message>
        <source>dimension %1 of %2 is 0 or 1 in some calls</source>
        <translation>%2 的维度 %1 在某些调用中为 0 或 1</translation>
    </message>
    <message>
        <source>the value of %1 changes</source>
        <translation>%1 的值发生变化</translation>
    </message>
    <message>
        <source>the length of %1 changes</source>
        <translation>%1 的长度发生变化</translation>
    </message>
    <message>
        <source>%1 is another object, or of another class</source>
        <translation>%1 是另一个对象，或属于另一个类</translation>
    </message>
    <message>
        <source>the number of dimensions of %1 changes</source>
        <translation>%1 的维数发生变化</translation>
    </message>
    <message>
        <source>requires_grad of %1 changes</source>
        <translation>%1 的 requires_grad 发生变化</translation>
    </message>
    <message>
        <source>the device of %1 changes</source>
        <translation>%1 所在的设备发生变化</translation>
    </message>
    <message>
        <source>a global mode changes</source>
        <translation>某个全局模式发生变化</translation>
    </message>
    <message>
        <source>no reason is recorded</source>
        <translation>没有记录原因</translation>
    </message>
    <message>
        <source>a guard fails: %1</source>
        <translation>守卫未通过：%1</translation>
    </message>
    <message>
        <source>Each branch on a size gets a compile of its own. Remove the branch, or pad the sizes to one side of it.</source>
        <translation>依赖尺寸的每个分支都会单独编译。请去掉该分支，或将尺寸填充到分支的同一侧。</translation>
    </message>
    <message>
        <source>Each branch on a size gets a compile of its own. Remove it, or pad the sizes to one side of it: %1</source>
        <translation>依赖尺寸的每个分支都会单独编译。请去掉它，或将尺寸填充到分支的同一侧：%1</translation>
    </message>
    <message>
        <source>Each value gets a compile of its own. Choose outside the compiled function, or keep to a few values.</source>
        <translation>每个值都会单独编译。请在被编译的函数之外做选择，或只使用少数几个值。</translation>
    </message>
    <message>
        <source>Stack the items into one tensor, or pad the list to one length.</source>
        <translation>将各项堆叠成一个张量，或将列表填充到相同长度。</translation>
    </message>
    <message>
        <source>Give every call the same number of dimensions, as with unsqueeze.</source>
        <translation>让每次调用的维数相同，例如使用 unsqueeze。</translation>
    </message>
    <message>
        <source>Each device gets a compile of its own.</source>
        <translation>每个设备都会单独编译。</translation>
    </message>
    <message>
        <source>make %1, or its class, once and not for each call</source>
        <translation>只创建一次 %1 或它的类，而不是每次调用都创建</translation>
    </message>
    <message>
        <source>keep requires_grad of %1 the same</source>
        <translation>保持 %1 的 requires_grad 不变</translation>
    </message>
    <message>
        <source>warm up in the mode that you run in (%1)</source>
        <translation>在实际运行的模式下预热（%1）</translation>
    </message>
    <message>
        <source>warm up in the mode that you run in</source>
        <translation>在实际运行的模式下预热</translation>
    </message>
    <message>
        <source>For %1, %2</source>
        <translation>对于 %1，%2</translation>
    </message>
    <message>
        <source>This is the rest of a function after a graph break. A mark on that function&apos;s arguments may not reach it, so mark at the break.</source>
        <translation>这是函数在图中断之后的剩余部分。对该函数参数所做的标记可能传不到这里，因此请在中断处标记。</translation>
    </message>
    <message>
        <source>More remain if the code branches on the size.</source>
        <translation>若代码根据该尺寸分支，剩余的编译会更多。</translation>
    </message>
    <message>
        <source>an argument</source>
        <translation>某个参数</translation>
    </message>
    <message>
        <source>the type of %1 changes</source>
        <translation>%1 的类型发生变化</translation>
    </message>
    <message>
        <source>the target differs</source>
        <translation>目标不同</translation>
    </message>
    <message>
        <source>Triton&apos;s release differs</source>
        <translation>Triton 的版本不同</translation>
    </message>
    <message>
        <source>the variable %1 differs</source>
        <translation>环境变量 %1 不同</translation>
    </message>
    <message>
        <source>the option %1 differs</source>
        <translation>选项 %1 不同</translation>
    </message>
    <message>
        <source>Triton specialises on %1</source>
        <translation>Triton 针对 %1 做了特化</translation>
    </message>
    <message>
        <source>a block size differs</source>
        <translation>块大小不同</translation>
    </message>
    <message>
        <source>a constant differs</source>
        <translation>某个常量不同</translation>
    </message>
    <message>
        <source>the constant at %1 differs</source>
        <translation>位于 %1 的常量不同</translation>
    </message>
    <message>
        <source>the files show no difference</source>
        <translation>文件中看不出差异</translation>
    </message>
    <message>
        <source>Inductor wrote this kernel, and writes one for each size or graph. To learn why those change, record the program with TORCH_TRACE=DIR.</source>
        <translation>此内核由 Inductor 生成，它会为每个尺寸或图各生成一个。要了解它们为何变化，请用 TORCH_TRACE=DIR 记录该程序。</translation>
    </message>
    <message>
        <source>A few values of num_warps or num_stages are usually the autotuner&apos;s work, and no fault.</source>
        <translation>num_warps 或 num_stages 有少数几个取值，通常是自动调优的结果，并非问题。</translation>
    </message>
    <message>
        <source>It must stay a constexpr. A few powers of two are usual, and no fault.</source>
        <translation>它必须保持为 constexpr。有少数几个 2 的幂是正常的，并非问题。</translation>
    </message>
    <message>
        <source>It must stay a constexpr. Round it up to a power of two, with triton.next_power_of_2.</source>
        <translation>它必须保持为 constexpr。请用 triton.next_power_of_2 将其向上取整为 2 的幂。</translation>
    </message>
    <message>
        <source>Each type needs a kernel of its own. An integer becomes i64 from 2^31 on.</source>
        <translation>每种类型都需要单独的内核。整数从 2^31 起变为 i64。</translation>
    </message>
    <message>
        <source>It may be a constexpr that the code does not use, an edit that changes no code, or another build of Triton. Without .ttir files, it may be anything in the code.</source>
        <translation>可能是代码未使用的 constexpr、不改变代码的修改，或 Triton 的另一个构建。若没有 .ttir 文件，则可能是代码中的任何差异。</translation>
    </message>
    <message numerus="yes">
        <source>%1 hit the limit of %n compiles, which raised an exception.</source>
        <comment>%1 hit the limit of %n compile, which raised an exception.</comment>
        <translation>
            <numerusform>%1 达到了 %n 次编译的上限，并因此抛出了异常。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hit the limit of %n compiles, so each new kind of call now runs uncompiled.</source>
        <comment>%1 hit the limit of %n compile, so each new kind of call now runs uncompiled.</comment>
        <translation>
            <numerusform>%1 达到了 %n 次编译的上限，因此每种新的调用现在都不经编译直接运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Before calling %1, mark the changing sizes of %2 as dynamic</source>
        <translation>调用 %1 之前，将 %2 中变化的尺寸标记为动态</translation>
    </message>
    <message>
        <source>Before calling %1, mark the changing sizes of %2 as unbacked, which covers 0 and 1 too</source>
        <translation>调用 %1 之前，将 %2 中变化的尺寸标记为 unbacked，这也涵盖 0 和 1</translation>
    </message>
    <message>
        <source>Give %1 a tensor for %2, not a Python number</source>
        <translation>向 %1 传入张量形式的 %2，而不是 Python 数值</translation>
    </message>
    <message>
        <source>Before calling %1, cast %2 to one type</source>
        <translation>调用 %1 之前，将 %2 转换为同一类型</translation>
    </message>
    <message>
        <source>Before calling %1, make %2 contiguous</source>
        <translation>调用 %1 之前，使 %2 连续</translation>
    </message>
    <message>
        <source>If the cause must stay, raise the limit that %1 has hit</source>
        <translation>若原因无法消除，请提高 %1 所达到的上限</translation>
    </message>
    <message>
        <source>Keep %1 from specialising on the integers and pointers that vary; this Triton does not record their names</source>
        <translation>不让 %1 针对变化的整数和指针特化；此版本的 Triton 不记录它们的名称</translation>
    </message>
    <message>
        <source>Keep %1 from specialising on %2</source>
        <translation>不让 %1 针对 %2 特化</translation>
    </message>
    <message>
        <source>In %1, remove &quot;: tl.constexpr&quot; from the argument that varies, and do not specialise on it</source>
        <translation>在 %1 中，去掉变化的那个参数的“: tl.constexpr”，并且不针对它特化</translation>
    </message>
    <message>
        <source>In %1, remove &quot;: tl.constexpr&quot; from the argument that is used at %2, and do not specialise on it</source>
        <translation>在 %1 中，去掉 %2 处所用参数的“: tl.constexpr”，并且不针对它特化</translation>
    </message>
    <message>
        <source>A cast changes the precision.</source>
        <translation>类型转换会改变精度。</translation>
    </message>
    <message>
        <source>It copies each tensor that is not contiguous.</source>
        <translation>它会复制每个不连续的张量。</translation>
    </message>
    <message>
        <source>It adds compiles, and the recording cannot say how many.</source>
        <translation>这会增加编译次数，而记录无法说明增加多少。</translation>
    </message>
    <message>
        <source>Without the alignment that it assumes now, the kernel can be slower.</source>
        <translation>失去目前假定的对齐后，内核可能变慢。</translation>
    </message>
    <message>
        <source>A number that was edited in the source looks the same. The kernel can be slower without the constant.</source>
        <translation>在源码中被修改过的数值看起来也是如此。没有该常量，内核可能变慢。</translation>
    </message>
    <message>
        <source>holds no compile of torch.compile&apos;s or Triton&apos;s</source>
        <translation>不含 torch.compile 或 Triton 的编译</translation>
    </message>
    <message>
        <source>compiles cannot be replayed, so leave out the options of a what-if</source>
        <translation>编译无法回放，因此请去掉假设分析的选项</translation>
    </message>
    <message>
        <source>This source also has compiles of torch.compile&apos;s or Triton&apos;s, which are not counted here.</source>
        <translation>此来源还包含 torch.compile 或 Triton 的编译，这里未计入。</translation>
    </message>
    <message>
        <source>This source also has requests to another cache, which are not counted here.</source>
        <translation>此来源还包含对另一缓存的请求，这里未计入。</translation>
    </message>
    <message>
        <source>See them with --only %1.</source>
        <translation>可用 --only %1 查看。</translation>
    </message>
    <message>
        <source>Net gain</source>
        <translation>净收益</translation>
    </message>
    <message>
        <source>The time saved, less the time of the extra work. That is estimated from the log&apos;s executions, as growing in step with the work</source>
        <translation>节省的时间减去额外工作的时间。后者根据日志中的执行估算，假定它与工作量同比例增长</translation>
    </message>
    <message>
        <source>%1; the extra work would take about %2, for a net gain of %3</source>
        <translation>%1；额外工作约需 %2，净收益为 %3</translation>
    </message>
    <message>
        <source>%1; the extra work would take about %2, for a net loss of %3</source>
        <translation>%1；额外工作约需 %2，净损失为 %3</translation>
    </message>
    <message>
        <source>For where its time went, run hotspots on it.</source>
        <translation>要了解其时间花在哪里，请对它运行 hotspots。</translation>
    </message>
    <message>
        <source>the log starts at the compile %1 of %2, so its earlier recompiles are not counted</source>
        <translation>日志从 %2 的编译 %1 开始，因此更早的重新编译未计入</translation>
    </message>
    <message>
        <source>this recompile is left out, as its line is cut</source>
        <translation>这次重新编译的日志行被截断，已略去</translation>
    </message>
    <message>
        <source>this %1 record is cut or damaged, and is left out</source>
        <translation>这条 %1 记录被截断或已损坏，已略去</translation>
    </message>
    <message>
        <source>the compile %1/%2 has no end in this trace, and is not counted</source>
        <translation>编译 %1/%2 在此调用记录中没有结束，未计入</translation>
    </message>
    <message>
        <source>this trace of torch.compile holds no finished compile</source>
        <translation>这份 torch.compile 调用记录不含已完成的编译</translation>
    </message>
    <message>
        <source>this has no whole message of torch.compile&apos;s. Record it with TORCH_TRACE=DIR, or TORCH_LOGS=recompiles.</source>
        <translation>其中没有完整的 torch.compile 消息。请用 TORCH_TRACE=DIR 或 TORCH_LOGS=recompiles 记录。</translation>
    </message>
    <message>
        <source>a torch.compile trace</source>
        <translation>torch.compile 调用记录</translation>
    </message>
    <message>
        <source>a log of its recompiles</source>
        <translation>其重新编译日志</translation>
    </message>
    <message>
        <source>torch.compile and Triton record only their compiles, so there is nothing to replay. Without options, explain gives their causes and fixes.</source>
        <translation>torch.compile 和 Triton 只记录编译，因此没有可回放的内容。不带选项时，explain 会给出其原因和对策。</translation>
    </message>
    <message>
        <source>the program logged nothing while it was recorded; the capture&apos;s problems say what each framework needs</source>
        <translation>程序在记录期间没有输出任何日志；捕获的问题列表说明了各框架的要求</translation>
    </message>
    <message>
        <source>of the frameworks&apos; logs, only oneDNN&apos;s times what ran; explain reads the others</source>
        <translation>在各框架的日志中，只有 oneDNN 的日志记录运行时间；其他日志请用 explain 读取</translation>
    </message>
    <message>
        <source>a oneDNN log has no timeline, so leave out --from and --to</source>
        <translation>oneDNN 日志没有时间线，因此请去掉 --from 和 --to</translation>
    </message>
    <message>
        <source>there is no fix %1; explain lists %2</source>
        <translation>没有对策 %1；explain 列出了 %2 个</translation>
    </message>
    <message>
        <source>explain offers no fix for it</source>
        <translation>explain 没有为它提供对策</translation>
    </message>
    <message>
        <source>only a fix that is a variable can be applied from here. Make the edit, capture again, and compare with explain --baseline.</source>
        <translation>这里只能应用环境变量形式的对策。请修改代码后重新捕获，再用 explain --baseline 比较。</translation>
    </message>
    <message>
        <source>no count</source>
        <translation>没有次数</translation>
    </message>
    <message>
        <source>misses: %1 before, %2 promised, %3 measured</source>
        <translation>未命中：之前 %1，预计 %2，实测 %3</translation>
    </message>
    <message>
        <source>No verdict, as the program ended differently, with %1; %2</source>
        <translation>无法下结论，因为程序的结束方式不同（%1）；%2</translation>
    </message>
    <message>
        <source>The fix holds; %1</source>
        <translation>对策有效；%1</translation>
    </message>
    <message>
        <source>The fix helps, but falls short; %1</source>
        <translation>对策有帮助，但未达预期；%1</translation>
    </message>
    <message>
        <source>The fix does not help; %1</source>
        <translation>对策没有帮助；%1</translation>
    </message>
    <message>
        <source>a fix is verified by running the program again, so capture it first with its framework&apos;s log (capture --record)</source>
        <translation>验证对策需要重新运行程序，因此请先连同其框架日志一起捕获（capture --record）</translation>
    </message>
    <message>
        <source>the program ended with %1 before it logged anything; this is what it printed</source>
        <translation>程序在输出任何日志之前就以 %1 结束了；这是它打印的内容</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>functions: %1 before, %2 now</source>
        <translation>函数：之前 %1，现在 %2</translation>
    </message>
    <message>
        <source>New capture</source>
        <translation>新的捕获</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>已验证</translation>
    </message>
    <message>
        <source>Promised</source>
        <translation>预计</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Recorded the logs of %1</source>
        <translation>已记录 %1 的日志</translation>
    </message>
    <message>
        <source>Log of %1</source>
        <translation>%1 的日志</translation>
    </message>
    <message>
        <source>oneDNN logged nothing: the program ran none of its primitives, or sends its standard output elsewhere</source>
        <translation>oneDNN 没有输出日志：程序没有运行它的任何原语，或将标准输出发往了别处</translation>
    </message>
    <message>
        <source>torch.compile logged nothing: the program compiled no function, or its PyTorch is older than 2.3</source>
        <translation>torch.compile 没有输出日志：程序没有编译任何函数，或其 PyTorch 早于 2.3</translation>
    </message>
    <message>
        <source>CANN logged nothing: the program did not load it, or sets the folder of its logs itself</source>
        <translation>CANN 没有输出日志：程序没有加载它，或自行设置了日志文件夹</translation>
    </message>
    <message>
        <source>the program&apos;s output cannot be passed on: %1</source>
        <translation>无法转发程序的输出：%1</translation>
    </message>
    <message>
        <source>this is no profile of msprof&apos;s or torch_npu&apos;s, no oneDNN log and no capture</source>
        <translation>这不是 msprof 或 torch_npu 的性能数据，不是 oneDNN 日志，也不是捕获</translation>
    </message>
    <message>
        <source>this folder holds no profile of msprof&apos;s or torch_npu&apos;s, no oneDNN log and no capture</source>
        <translation>此文件夹中没有 msprof 或 torch_npu 的性能数据，没有 oneDNN 日志，也没有捕获</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>原语</translation>
    </message>
    <message>
        <source>Executions</source>
        <translation>执行次数</translation>
    </message>
    <message>
        <source>No primitive ran.</source>
        <translation>没有运行任何原语。</translation>
    </message>
    <message>
        <source>Implementation</source>
        <translation>实现</translation>
    </message>
    <message>
        <source>Baseline executions</source>
        <translation>基线执行次数</translation>
    </message>
    <message>
        <source>a profile is compared with a profile, a capture with a capture, and a oneDNN log with a oneDNN log</source>
        <translation>性能数据只能与性能数据比较，捕获与捕获比较，oneDNN 日志与 oneDNN 日志比较</translation>
    </message>
    <message>
        <source>%1 fell to %2, oneDNN&apos;s slow generic code, for %3 of the time.</source>
        <translation>%1 回退到了 %2（oneDNN 较慢的通用代码），占总时间的 %3。</translation>
    </message>
    <message>
        <source>To learn why, record with ONEDNN_VERBOSE=2,dispatch (oneDNN 3.2 or later).</source>
        <translation>要了解原因，请用 ONEDNN_VERBOSE=2,dispatch 记录（oneDNN 3.2 或更高版本）。</translation>
    </message>
    <message>
        <source>The commonest refusal of faster code: %1.</source>
        <translation>更快的代码最常见的拒绝原因：%1。</translation>
    </message>
    <message>
        <source>No implementation took this %1, so it could not be made. The commonest refusal: %2.</source>
        <translation>没有任何实现接受此 %1，因此无法创建。最常见的拒绝原因：%2。</translation>
    </message>
    <message>
        <source>Reorders take %1 of the time, and only convert layouts. Keep tensors in the layout that the primitives want; in PyTorch, try memory_format=torch.channels_last.</source>
        <translation>重排占 %1 的时间，却只是转换布局。请让张量保持原语所需的布局；在 PyTorch 中可尝试 memory_format=torch.channels_last。</translation>
    </message>
    <message numerus="yes">
        <source>oneDNN reported %n times: %1</source>
        <comment>oneDNN reported: %1</comment>
        <translation>
            <numerusform>oneDNN 报告了 %n 次：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Refused %n times</source>
        <comment>Refused once</comment>
        <translation>
            <numerusform>拒绝 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Why faster code refused</source>
        <translation>更快的代码为何拒绝</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>拒绝次数</translation>
    </message>
    <message>
        <source>%1 takes %2 of the primitives&apos; %3.</source>
        <translation>%1 占原语总时间 %3 的 %2。</translation>
    </message>
    <message>
        <source>The primitives take %1 in all, and %2 in the baseline.</source>
        <translation>原语共耗时 %1，基线中为 %2。</translation>
    </message>
    <message>
        <source>The largest change, %1, is a %2 that moved from %3 to %4.</source>
        <translation>最大的变化为 %1，来自一个从 %3 换到 %4 的 %2。</translation>
    </message>
    <message>
        <source>The largest change, %1, is a %2.</source>
        <translation>最大的变化为 %1，来自一个 %2。</translation>
    </message>
    <message>
        <source>in primitives</source>
        <translation>用于原语</translation>
    </message>
    <message numerus="yes">
        <source>executions</source>
        <comment>execution</comment>
        <translation>
            <numerusform>次执行</numerusform>
        </translation>
    </message>
    <message>
        <source>in reorders</source>
        <translation>用于重排</translation>
    </message>
    <message>
        <source>in reference code</source>
        <translation>用于参考代码</translation>
    </message>
    <message>
        <source>In reorders</source>
        <translation>重排耗时</translation>
    </message>
    <message>
        <source>The log times only oneDNN&apos;s primitives, and waits for each. Threads and processes are summed.</source>
        <translation>日志只对 oneDNN 的原语计时，并且会等待每个原语完成。各线程和进程的时间已求和。</translation>
    </message>
    <message numerus="yes">
        <source>%n exec lines are left out, this one first: they are cut, mixed with other output, or wrapped by a terminal. Redirect the output to a file.</source>
        <comment>%n exec line is left out: it is cut, mixed with other output, or wrapped by a terminal. Redirect the output to a file.</comment>
        <translation>
            <numerusform>有 %n 行 exec 被略去，这是第一行：它们被截断、与其他输出混杂，或被终端折行。请将输出重定向到文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>this oneDNN log has no exec lines, so it does not say where the time went. Record it with ONEDNN_VERBOSE=2,dispatch.</source>
        <translation>此 oneDNN 日志没有 exec 行，因此无法说明时间花在哪里。请用 ONEDNN_VERBOSE=2,dispatch 记录。</translation>
    </message>
    <message>
        <source>Run this in %1?</source>
        <translation>在 %1 中运行此命令？</translation>
    </message>
    <message numerus="yes">
        <source>%n variants of %1 exist only because %2.</source>
        <comment>%n variant of %1 exists only because %2.</comment>
        <translation>
            <numerusform>%1 有 %n 个变体，仅仅因为%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; compiles: %2 now, about %3 after</source>
        <translation>%1；编译次数：现在 %2，之后约 %3</translation>
    </message>
    <message>
        <source>Compiles after, about</source>
        <translation>之后的编译次数（约）</translation>
    </message>
    <message>
        <source>Layers of several sizes share this code. A size that must match a parameter&apos;s cannot be dynamic, so each layer gets a compile. Compile the model as a whole, or raise the limit.</source>
        <translation>多个不同尺寸的层共用这段代码。必须与参数一致的尺寸不能设为动态，因此每层各编译一次。请整体编译模型，或提高上限。</translation>
    </message>
    <message>
        <source>Code that branches on that size then breaks the graph, and more compiles remain. PyTorch 2.1 lacks this call.</source>
        <translation>此后按该尺寸分支的代码会打断计算图，剩下的编译会更多。PyTorch 2.1 没有这个调用。</translation>
    </message>
    <message>
        <source>the operations differ</source>
        <translation>运算不同</translation>
    </message>
    <message>
        <source>%1 (it was %2)</source>
        <translation>%1（原为 %2）</translation>
    </message>
    <message>
        <source>It may be an edit; a constexpr that selects a branch, unrolls a loop or folds away, as 0 and 1 do; or an integer that is unsigned in some calls.</source>
        <translation>可能是代码被修改；可能是某个 constexpr 选择了分支、展开了循环，或像 0 和 1 那样被折叠；也可能是某个整数在部分调用中为无符号。</translation>
    </message>
    <message>
        <source>This is PyTorch&apos;s optimizer, so pass the tensor when you make it, as in Adam(..., lr=torch.tensor(0.001)).</source>
        <translation>这是 PyTorch 的优化器，请在创建它时传入张量，例如 Adam(..., lr=torch.tensor(0.001))。</translation>
    </message>
    <message>
        <source>It does not suit a number that sets a size, indexes a list or chooses a branch.</source>
        <translation>它不适用于决定尺寸、索引列表或选择分支的数。</translation>
    </message>
    <message>
        <source>No fix pays</source>
        <translation>没有划算的修复</translation>
    </message>
    <message>
        <source>The fix holds, and the program no longer fails; %1</source>
        <translation>修复成立，程序不再失败；%1</translation>
    </message>
    <message>
        <source>The program no longer fails. It ran further, so the counts cannot be compared; %1</source>
        <translation>程序不再失败。它运行得更远，因此计数无法比较；%1</translation>
    </message>
    <message>
        <source>the program has left a process running; what oneDNN logs there from now on is printed, and not kept</source>
        <translation>程序留下了一个仍在运行的进程；oneDNN 此后在其中记录的内容会被打印，而不会保存</translation>
    </message>
    <message>
        <source>this one execution takes %1 of the time. It is the first of its shape, which may include one-off work, such as starting threads.</source>
        <translation>仅这一次执行就占 %1 的时间。它是该形状的首次执行，可能包含一次性的工作，例如启动线程。</translation>
    </message>
    <message>
        <source>%1 recompiled %2 times, %3 of them as %4.</source>
        <translation>%1 重新编译了 %2 次，其中 %3 次是因为%4。</translation>
    </message>
    <message>
        <source>A stride also follows the inner sizes. If one of those changes, mark it dynamic; if the layout does, make it contiguous.</source>
        <translation>步长也随内层尺寸而变。如果是某个内层尺寸在变，请将其标记为动态；如果是布局在变，请使其连续。</translation>
    </message>
    <message>
        <source>Check this with a trace: only a trace shows whether other arguments vary too, or whether a size must match a parameter&apos;s, for which a mark raises an error.</source>
        <translation>请用跟踪记录核实：只有跟踪记录能显示其他参数是否也在变化，以及某个尺寸是否必须与模型参数一致（标记这样的尺寸会引发错误）。</translation>
    </message>
    <message>
        <source>%1, far more than the misses cost; hotspots says where that went</source>
        <translation>%1，远多于未命中的开销；hotspots 会说明这些时间花在何处</translation>
    </message>
    <message>
        <source>Copy this release&apos;s worker into your home on a host</source>
        <translation>把本版本的工作进程复制到你在某台主机上的主目录</translation>
    </message>
    <message>
        <source>As --remote takes it</source>
        <translation>写法与 --remote 相同</translation>
    </message>
    <message>
        <source>names the Python reference %1, which runs only with --run-reference</source>
        <translation>指定了 Python 参考实现 %1，它只在给出 --run-reference 时运行</translation>
    </message>
    <message>
        <source>A file or folder to open may be HOST:PATH, which is read through ssh.</source>
        <translation>要打开的文件或文件夹可以写作 HOST:PATH，通过 ssh 读取。</translation>
    </message>
    <message>
        <source>Copying the worker to %1</source>
        <translation>正在把工作进程复制到 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no host; write it as HOST:PATH</source>
        <translation>“%1”没有指明主机；请写作 HOST:PATH</translation>
    </message>
    <message>
        <source>The first %1 of %2 names. Type any other.</source>
        <translation>共 %2 个名称，显示前 %1 个。其余的请直接输入。</translation>
    </message>
    <message>
        <source>digests not checked</source>
        <translation>未校验摘要</translation>
    </message>
    <message>
        <source>Wrote %1, which holds %2</source>
        <translation>已写入 %1，其中有 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <comment>%n item</comment>
        <translation>
            <numerusform>%n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>the worker cannot be copied to %1: %2</source>
        <translation>无法把工作进程复制到 %1：%2</translation>
    </message>
    <message>
        <source>%1 is a machine of the kind %2, and this installation has no worker for that. The packages bring one for x86_64 and one for aarch64.</source>
        <translation>%1 的机器类型是 %2，而本次安装没有适用于它的工作进程。安装包带有 x86_64 和 aarch64 的工作进程。</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>正在连接 %1</translation>
    </message>
    <message>
        <source>Copied the worker for %1 to %2:%3</source>
        <translation>已把 %1 的工作进程复制到 %2:%3</translation>
    </message>
    <message>
        <source>%1 This release&apos;s can be copied into your home there, with &quot;%2&quot; or Kernel &gt; Copy Worker To.</source>
        <translation>%1 可以用“%2”或“内核 &gt; 把工作进程复制到”，把本版本的工作进程复制到你在那里的主目录。</translation>
    </message>
    <message>
        <source>%1 has no kernelscope-worker that runs, on its search path or in ~/.local/bin (%2).</source>
        <translation>%1 的搜索路径和 ~/.local/bin 中都没有能运行的 kernelscope-worker（%2）。</translation>
    </message>
    <message>
        <source>%1: its worker %2.</source>
        <translation>%1：它的工作进程%2。</translation>
    </message>
    <message>
        <source>a reference runs on this machine; copy it here, with what it imports, and name that copy</source>
        <translation>参考实现在本机运行；请把它连同它导入的文件复制到本机，再指定该副本</translation>
    </message>
    <message>
        <source>cannot be written, as files on %1 are only read; choose a place on this machine</source>
        <translation>无法写入，因为 %1 上的文件只会被读取；请选择本机上的位置</translation>
    </message>
    <message>
        <source>is large, and its start cannot be looked at, as %1 has no head</source>
        <translation>文件很大，而 %1 没有 head，无法只查看它的开头</translation>
    </message>
    <message>
        <source>Fetching KiB from %1</source>
        <translation>正在从 %1 获取（KiB）</translation>
    </message>
    <message>
        <source>Fetching MiB from %1</source>
        <translation>正在从 %1 获取（MiB）</translation>
    </message>
    <message>
        <source>is no file on this machine, and %1</source>
        <translation>不是本机上的文件，而且%1</translation>
    </message>
    <message>
        <source>%1 has no %2 on its search path, which reading its files needs</source>
        <translation>%1 的搜索路径中没有 %2，而读取它的文件需要该程序</translation>
    </message>
    <message>
        <source>the link to %1 is busy; try again when its transfer has ended</source>
        <translation>到 %1 的连接正忙；请在传输结束后重试</translation>
    </message>
    <message>
        <source>no shell answered in %1 s</source>
        <translation>%1 秒内没有 shell 应答</translation>
    </message>
    <message>
        <source>the login on %1 ended before it started sh: %2</source>
        <translation>%1 上的登录在启动 sh 之前就结束了：%2</translation>
    </message>
    <message>
        <source>Listing %1</source>
        <translation>正在列出 %1</translation>
    </message>
    <message>
        <source>a remote folder is limited to %1 names; open one that lies deeper</source>
        <translation>远程文件夹最多只能有 %1 个名称；请打开更深一层的文件夹</translation>
    </message>
    <message>
        <source>reaching %1 needs ssh on the search path; install the package openssh-client</source>
        <translation>访问 %1 需要搜索路径中有 ssh；请安装软件包 openssh-client</translation>
    </message>
    <message>
        <source>is a name on this machine, as an output is never remote</source>
        <translation>是本机上的名称，因为输出从不写到远程</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>正在等待 %1</translation>
    </message>
    <message>
        <source>a file on %1 was cut short or failed while it was being fetched; try again</source>
        <translation>%1 上有文件在获取过程中被截短或读取失败；请重试</translation>
    </message>
    <message>
        <source>%1; it looks like a file for kernelscope-cli %2</source>
        <translation>%1；它看起来应由 kernelscope-cli %2 打开</translation>
    </message>
    <message>
        <source>this is an A/B comparison from a kernel&apos;s history, and no launch; that history shows it</source>
        <translation>这是某个内核历史记录中的一次 A/B 对比，不是启动文件；可在该历史记录中查看</translation>
    </message>
    <message>
        <source>ssh cannot log in to %1: %2
Check the host&apos;s name, its port and the network.</source>
        <translation>ssh 无法登录 %1：%2
请检查主机名、端口和网络。</translation>
    </message>
    <message>
        <source>one patch cannot change files on two machines; switch the overrides of one off</source>
        <translation>一个补丁不能修改两台机器上的文件；请关闭其中一台的覆盖项</translation>
    </message>
    <message>
        <source>Kernelscope met a fault of its own, and gave up this job: %1</source>
        <translation>Kernelscope 遇到自身故障，已放弃此任务：%1</translation>
    </message>
    <message>
        <source>You edited the launch meanwhile, so it is left as you typed it. Ask again to change it.</source>
        <translation>您在此期间编辑了启动配置，因此保留您输入的内容。如需更改，请重新执行。</translation>
    </message>
    <message>
        <source>%1; what they showed is for %2 = %3, and not for your size</source>
        <translation>%1；其结果对应 %2 = %3，而非您指定的尺寸</translation>
    </message>
    <message>
        <source>programs are captured only on Linux. Run &quot;kernelscope-cli capture&quot; on the host, and open its folder here as HOST:PATH.</source>
        <translation>只能在 Linux 上捕获程序。请在主机上运行“kernelscope-cli capture”，然后在此处以 HOST:PATH 打开其文件夹。</translation>
    </message>
    <message>
        <source>there is no OpenCL driver. Install your GPU&apos;s driver, or use a remote host.</source>
        <translation>没有 OpenCL 驱动。请安装 GPU 的驱动，或使用远程主机。</translation>
    </message>
    <message>
        <source>There is no OpenCL.dll. Install your GPU&apos;s driver, or use a remote host.</source>
        <translation>没有 OpenCL.dll。请安装 GPU 的驱动，或使用远程主机。</translation>
    </message>
    <message>
        <source>Install that driver again, or remove its entry from the registry.</source>
        <translation>请重新安装该驱动，或从注册表中删除它的条目。</translation>
    </message>
    <message>
        <source>No driver has a device. Install your GPU&apos;s driver, or use a remote host.</source>
        <translation>没有任何驱动拥有设备。请安装 GPU 的驱动，或使用远程主机。</translation>
    </message>
    <message>
        <source>Programs are captured only on Linux.</source>
        <translation>只能在 Linux 上捕获程序。</translation>
    </message>
    <message>
        <source>oneDNN takes no drive letter, so start the program from a folder on %1</source>
        <translation>oneDNN 不接受盘符，因此请从 %1 上的文件夹启动程序</translation>
    </message>
    <message>
        <source>the preprocessed text needs cpp; %1</source>
        <translation>预处理后的文本需要 cpp；%1</translation>
    </message>
    <message>
        <source>install the package cpp</source>
        <translation>请安装软件包 cpp</translation>
    </message>
    <message>
        <source>signal %1</source>
        <translation>信号 %1</translation>
    </message>
    <message>
        <source>exception %1</source>
        <translation>异常 %1</translation>
    </message>
    <message>
        <source>exception %1, %2</source>
        <translation>异常 %1，%2</translation>
    </message>
    <message>
        <source>put it on the search path, or do this on a Linux machine</source>
        <translation>请将它加入搜索路径，或在 Linux 机器上执行此操作</translation>
    </message>
    <message>
        <source>cannot be copied into %1: %2. %3 names another place.</source>
        <translation>无法复制到 %1：%2。可用 %3 指定其他位置。</translation>
    </message>
    <message>
        <source>reaching %1 needs ssh on the search path; add OpenSSH Client under Windows&apos; optional features</source>
        <translation>连接 %1 需要搜索路径中有 ssh；请在 Windows 的“可选功能”中添加“OpenSSH 客户端”</translation>
    </message>
    <message>
        <source>For errors as you type, hover and go to definition, install clangd.</source>
        <translation>要获得即时错误提示、悬停信息和跳转到定义，请安装 clangd。</translation>
    </message>
    <message>
        <source>--overrides ends a path at its colon, as oneDNN does; with a drive letter, use --override NAME=PATH</source>
        <translation>--overrides 与 oneDNN 一样在冒号处截断路径；路径带盘符时，请使用 --override NAME=PATH</translation>
    </message>
    <message>
        <source>a simulation needs Oclgrind, which only Kernelscope for Linux can use</source>
        <translation>模拟需要 Oclgrind，只有 Linux 版 Kernelscope 能使用它</translation>
    </message>
    <message>
        <source>the reference %1 failed: %2; install Python with NumPy, or name one in KERNELSCOPE_PYTHON</source>
        <translation>参考实现 %1 失败：%2；请安装 Python 和 NumPy，或在 KERNELSCOPE_PYTHON 中指定一个</translation>
    </message>
    <message>
        <source>a check needs Oclgrind, which Kernelscope for Windows lacks; choose a remote host that has it</source>
        <translation>检查需要 Oclgrind，而 Windows 版 Kernelscope 不含它；请选择装有它的远程主机</translation>
    </message>
</context>
<context>
    <name>ks::TextView</name>
    <message>
        <source>[Only the first MiB is shown.]</source>
        <translation>[仅显示前 1 MiB。]</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
</context>
<context>
    <name>ks::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Zoom to the Selection</source>
        <translation>缩放到所选内容</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Choose the Range in Sight</source>
        <translation>选择可见范围</translation>
    </message>
    <message>
        <source>Clear the Range</source>
        <translation>清除范围</translation>
    </message>
    <message>
        <source>Export as Image…</source>
        <translation>导出为图片…</translation>
    </message>
</context>
<context>
    <name>ks::TimingControls</name>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>For one launch, not counting its build</source>
        <translation>针对单次启动，不含构建时间</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Perturb</source>
        <translation>扰动</translation>
    </message>
    <message>
        <source>Where an input is nearly all one value, A/B and tuning verify again on random values</source>
        <translation>输入几乎全是同一个值时，A/B 对比和调优会用随机值复验</translation>
    </message>
</context>
<context>
    <name>ks::TuningPage</name>
    <message>
        <source>Auto takes 3 to 25 of each configuration, by its speed</source>
        <translation>自动：按速度对每个参数组合采样 3 到 25 次</translation>
    </message>
    <message>
        <source>Apply Best</source>
        <translation>应用最佳</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Apply This</source>
        <translation>应用此项</translation>
    </message>
    <message>
        <source>With a budget, the search is guided by the results so far</source>
        <translation>设定预算后，将根据已有结果引导搜索</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>any time</source>
        <translation>不限</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>within</source>
        <translation>总时长</translation>
    </message>
    <message>
        <source>Put the best configuration into the launch, as an edit</source>
        <translation>将最佳参数组合写入启动配置的编辑稿</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>T4 Results</source>
        <translation>T4 结果</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>The Launch That These Results Are For</source>
        <translation>选择这些结果对应的启动配置</translation>
    </message>
    <message>
        <source>Show Launch</source>
        <translation>显示启动配置</translation>
    </message>
    <message>
        <source>Spread the search over every listed device of this model and driver</source>
        <translation>将搜索分配到列表中所有同型号、同驱动的设备</translation>
    </message>
    <message>
        <source>ArmCL Tuner File</source>
        <translation>ArmCL 调优器文件</translation>
    </message>
    <message>
        <source>ArmCL Tuner File, Before 21.02</source>
        <translation>ArmCL 调优器文件（21.02 之前）</translation>
    </message>
    <message>
        <source>Start Tuning</source>
        <translation>开始调优</translation>
    </message>
    <message>
        <source>HTML Report…</source>
        <translation>HTML 报告…</translation>
    </message>
    <message>
        <source>Copy the Best as -D Flags</source>
        <translation>将最佳组合复制为 -D 选项</translation>
    </message>
</context>
<context>
    <name>ks::TuningView</name>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Put this configuration into the launch, as an edit</source>
        <translation>将此参数组合写入启动配置的编辑稿</translation>
    </message>
</context>
<context>
    <name>ks::WhatIfDialog</name>
    <message>
        <source>Entries with &amp;ranges are prepared beforehand</source>
        <translation>预先准备带范围的条目(&amp;R)</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>To multiples</source>
        <translation>到倍数</translation>
    </message>
    <message>
        <source>To powers of two</source>
        <translation>到 2 的幂</translation>
    </message>
    <message>
        <source>Source&apos;s capacity</source>
        <translation>数据源的容量</translation>
    </message>
    <message>
        <source>&amp;Padding</source>
        <translation>填充(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Multiples of</source>
        <translation>倍数(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Sizes to pad</source>
        <translation>要填充的尺寸(&amp;S)</translation>
    </message>
    <message>
        <source>P&amp;artition cache</source>
        <translation>分区缓存(&amp;A)</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
</context>
<context>
    <name>ks::WorkspaceKeeper</name>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Save the edits in this workspace first?</source>
        <translation>是否先保存此工作区中的编辑稿？</translation>
    </message>
    <message>
        <source>Save Workspace As</source>
        <translation>工作区另存为</translation>
    </message>
</context>
</TS>
