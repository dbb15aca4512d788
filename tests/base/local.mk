if HAVE_CHECK
check_PROGRAMS += %D%/check-base
%C%_check_base_SOURCES = %D%/array.c %D%/maths.c %D%/sha256.c %D%/text.c
endif
