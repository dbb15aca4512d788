script_tests += %D%/options.sh %D%/test_examples.py
EXTRA_DIST += %D%/rest.c
