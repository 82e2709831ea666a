; The Windows installer, for one user and with no administrator. windows.py gives it VERSION, BUILD and INSTALLER.
; The games are in $LOCALAPPDATA\worldhost, which nothing here touches.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "worldhost"
BrandingText "worldhost ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\worldhost"

!include MUI2.nsh
!define PYTHON "$INSTDIR\python\pythonw.exe"
!define START "-I -m worldhost app"
!define WINDOWS "Software\Microsoft\Windows\CurrentVersion"
!define LISTED "${WINDOWS}\Uninstall\worldhost"
!define MUI_ICON "${BUILD}/files/worldhost.ico"
!define MUI_UNICON "${BUILD}/files/worldhost.ico"
!define MUI_FINISHPAGE_RUN "${PYTHON}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "${START}"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(setup_games_stay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${BUILD}/languages.nsh"

; A program that runs cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\python\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\python\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(setup_quit_first)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed pythonw.exe
  !insertmacro WaitUntilClosed python.exe
  ${If} ${FileExists} "$INSTDIR\worldhost.ico"  ; and not somebody's own folder named python
    RMDir /r "$INSTDIR\python"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUILD}/files/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\worldhost.lnk" "${PYTHON}" "${START}" "$INSTDIR\worldhost.ico"
  CreateShortcut "$DESKTOP\worldhost.lnk" "${PYTHON}" "${START}" "$INSTDIR\worldhost.ico"
  WriteRegStr HKCU "${LISTED}" DisplayName "worldhost"
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\worldhost.ico"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\worldhost.cmd"
  Delete "$INSTDIR\worldhost.ico"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\worldhost.lnk"
  Delete "$DESKTOP\worldhost.lnk"
  DeleteRegValue HKCU "${WINDOWS}\Run" worldhost
  DeleteRegKey HKCU "${LISTED}"
SectionEnd
