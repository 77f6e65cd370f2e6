@echo off
rem The a3s-test command for Windows. It starts Java as lib\launch.sh does.
setlocal DisableDelayedExpansion

set "A3S_JAVA=%JAVA_HOME%\bin\java.exe"
if not defined JAVA_HOME for %%j in (java.exe) do set "A3S_JAVA=%%~$PATH:j"
if not defined A3S_JAVA goto missing
if not exist "%A3S_JAVA%" goto missing

set "A3S_LIB=%~dp0..\lib"
set "A3S_JARS=%A3S_LIB%\a3s-test.jar;%A3S_LIB%\common\*"
if "%~1"=="distributed" set "A3S_JARS=%A3S_JARS%;%A3S_LIB%\distributed\*"
if "%~1"=="worker" set "A3S_JARS=%A3S_JARS%;%A3S_LIB%\distributed\*"

"%A3S_JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow -cp "%A3S_JARS%" dev.a3stest.cli.Main %*
exit /b %ERRORLEVEL%

:missing
echo a3s-test: [test.run.java_missing] There is no java.exe. Install Java 17 or newer, and put it on the PATH or name its folder in JAVA_HOME. 1>&2
exit /b 2
