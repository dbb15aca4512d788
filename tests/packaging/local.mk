script_tests += %D%/test_configure.py %D%/test_layout.py %D%/test_scripts.py

# These need an installed game.
EXTRA_DIST += %D%/test_games.py %D%/test_shells.py
# This needs what scripts/portable builds.
EXTRA_DIST += %D%/test_portable.py
