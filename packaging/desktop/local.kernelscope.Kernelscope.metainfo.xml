<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project owns no domain, so the id claims none. -->
  <id>local.kernelscope.Kernelscope</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Kernelscope</name>
  <summary>Inspect Ascend models and tune OpenCL kernels</summary>
  <summary xml:lang="zh_CN">查看昇腾模型，调优 OpenCL 内核</summary>
  <description>
    <p>Kernelscope is a workbench for performance engineers. It opens Ascend kernel packs, so-stores and offline models, says why a compile cache missed and how to fix it, and captures, edits, launches, checks, profiles and tunes OpenCL kernels.</p>
    <p xml:lang="zh_CN">Kernelscope 是面向性能工程师的工作台。它可以打开昇腾内核包、SO 归档和离线模型，说明编译缓存未命中的原因与解决办法，并对 OpenCL 内核进行捕获、编辑、运行、检查、性能分析和调优。</p>
  </description>
  <launchable type="desktop-id">kernelscope.desktop</launchable>
  <provides>
    <binary>kernelscope</binary>
    <binary>kernelscope-cli</binary>
    <mediatype>application/x-kernelscope-workspace</mediatype>
    <mediatype>application/x-ascend-so-store</mediatype>
    <mediatype>application/x-ascend-om</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
