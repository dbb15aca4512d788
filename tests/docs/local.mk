script_tests += %D%/circles.sh %D%/options.sh %D%/test_examples.py
terminal_tests += %D%/test_testing.py
EXTRA_DIST += %D%/wounded.c
