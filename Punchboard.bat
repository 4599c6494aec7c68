@echo off
rem On Windows, double-click this to open the studio.
cd /d "%~dp0"
set PYTHON=python
py -3 --version >nul 2>nul && set PYTHON=py -3
%PYTHON% --version >nul 2>nul || (
  echo Punchboard needs Python 3.11 or later. Get it from python.org, then try again.
  pause
  exit /b 1
)
%PYTHON% run.py || pause
