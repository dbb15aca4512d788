EXTRA_DIST += \
	%D%/test_shells.py
