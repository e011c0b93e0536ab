; make.sh defines VERSION, OUTPUT, ICON, TREE, SIZE_KIB and REMOVALS, which lists the commands that remove TREE's files.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Kernelscope"
!define CLASSES "Software\Classes"
!define WINDOW "$INSTDIR\bin\kernelscope.exe"

Name "Kernelscope"
OutFile "${OUTPUT}"
BrandingText "Kernelscope ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Kernelscope"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Kernelscope"
VIAddVersionKey /LANG=0 FileDescription "Kernelscope installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "GNU GPL, version 3 or later"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString StillRunning ${LANG_ENGLISH} "Kernelscope is running from $INSTDIR. Close it, and try again."
LangString StillRunning ${LANG_SIMPCHINESE} "Kernelscope 正在从 $INSTDIR 运行。请先关闭，然后重试。"
LangString NotWritable ${LANG_ENGLISH} "$INSTDIR cannot be written. Choose a folder of your own."
LangString NotWritable ${LANG_SIMPCHINESE} "无法写入 $INSTDIR。请选择你自己的文件夹。"
LangString Workspace ${LANG_ENGLISH} "Kernelscope workspace"
LangString Workspace ${LANG_SIMPCHINESE} "Kernelscope 工作区"
LangString Model ${LANG_ENGLISH} "Ascend offline model"
LangString Model ${LANG_SIMPCHINESE} "昇腾离线模型"
LangString Store ${LANG_ENGLISH} "Ascend so-store"
LangString Store ${LANG_SIMPCHINESE} "昇腾 SO 归档"

; A program that runs can be neither replaced nor removed, which would leave half an installation.
!macro StopIfRunning PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\bin\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${ExitDo}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro StopIfAnyIsRunning
    !insertmacro StopIfRunning kernelscope.exe
    !insertmacro StopIfRunning kernelscope-cli.exe
    !insertmacro StopIfRunning kernelscope-worker.exe
!macroend

; A type that another program has keeps that program, and offers this one under "Open with".
!macro AddFileType EXTENSION DESCRIPTION
    WriteRegStr HKCU "${CLASSES}\Kernelscope${EXTENSION}" "" "${DESCRIPTION}"
    WriteRegStr HKCU "${CLASSES}\Kernelscope${EXTENSION}\DefaultIcon" "" "${WINDOW},0"
    WriteRegStr HKCU "${CLASSES}\Kernelscope${EXTENSION}\shell\open\command" "" '"${WINDOW}" "%1"'
    WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "Kernelscope${EXTENSION}" ""
    ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
    ReadRegStr $1 HKLM "${CLASSES}\${EXTENSION}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "Kernelscope${EXTENSION}"
    ${EndIf}
!macroend

!macro RemoveFileType EXTENSION
    DeleteRegKey HKCU "${CLASSES}\Kernelscope${EXTENSION}"
    DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "Kernelscope${EXTENSION}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids"
    ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
    ${If} $0 == "Kernelscope${EXTENSION}"
        DeleteRegValue HKCU "${CLASSES}\${EXTENSION}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}"
!macroend

!macro TellExplorerOfFileTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
    !insertmacro StopIfAnyIsRunning
    ; An earlier release may have files that this one lacks.
    ${If} ${FileExists} "${WINDOW}"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    ClearErrors
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    File /r "${TREE}/*"
    ${If} ${Errors}
        SetErrorLevel 2
        Abort "$(NotWritable)"
    ${EndIf}

    ; This is the folder that the shortcuts start in.
    SetOutPath "$PROFILE"
    CreateShortcut "$SMPROGRAMS\Kernelscope.lnk" "${WINDOW}"
    CreateShortcut "$SMPROGRAMS\Kernelscope Command Prompt.lnk" "$SYSDIR\cmd.exe" '/k set "PATH=%PATH%;$INSTDIR\bin"'
    !insertmacro AddFileType .kernelscope "$(Workspace)"
    !insertmacro AddFileType .om "$(Model)"
    !insertmacro AddFileType .sostore "$(Store)"
    !insertmacro TellExplorerOfFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Kernelscope"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${WINDOW}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${SIZE_KIB}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Only the files that were installed go, so the user's own in the same folder stay, as do the settings.
Section Uninstall
    !insertmacro StopIfAnyIsRunning
    ; The entries lead to the copy that was installed last, which may be another.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Kernelscope.lnk"
        Delete "$SMPROGRAMS\Kernelscope Command Prompt.lnk"
        !insertmacro RemoveFileType .kernelscope
        !insertmacro RemoveFileType .om
        !insertmacro RemoveFileType .sostore
        !insertmacro TellExplorerOfFileTypes
        DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${EndIf}
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
