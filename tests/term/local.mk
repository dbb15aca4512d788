if HAVE_CHECK
check_PROGRAMS += %D%/check-term
%C%_check_term_SOURCES = %D%/decoder.c %D%/pacing.c %D%/sgr_filter.c
endif
