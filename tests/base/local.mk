if HAVE_CHECK
check_PROGRAMS += %D%/check-base
%C%_check_base_SOURCES = %D%/maths.c %D%/text.c
endif
