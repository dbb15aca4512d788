if HAVE_CHECK
check_PROGRAMS += %D%/check-decoder %D%/check-pacing %D%/check-sgr
%C%_check_decoder_SOURCES = %D%/decoder.c
%C%_check_pacing_SOURCES = %D%/pacing.c
%C%_check_sgr_SOURCES = %D%/sgr_filter.c
endif
