if HAVE_CHECK
check_PROGRAMS += %D%/check-match
%C%_check_match_SOURCES = %D%/tally.c
endif
