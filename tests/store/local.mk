script_tests += %D%/test_faults.py %D%/test_migration.py %D%/test_mods.py %D%/test_sources.py %D%/test_warnings.py
terminal_tests += %D%/test_earnings.py %D%/test_guests.py %D%/test_homes.py %D%/test_scores.py

if HAVE_CHECK
check_PROGRAMS += %D%/check-rules %D%/check-runs %D%/check-settings
%C%_check_rules_SOURCES = %D%/deeds.c %D%/doubts.c %D%/drawings.c %D%/layers.c %D%/lists.c %D%/manual.c %D%/placeholders.c %D%/rules.c %D%/script.c %D%/voice.c %D%/warnings.c
%C%_check_runs_SOURCES = %D%/history.c %D%/operator.c %D%/profile.c %D%/recordings.c %D%/runs.c %D%/scores.c %D%/shared.c %D%/visitors.c
%C%_check_settings_SOURCES = %D%/settings.c
endif
