script_tests += \
	%D%/test_commands.py \
	%D%/test_recordings.py \
	%D%/test_sim.py
