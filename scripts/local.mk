EXTRA_DIST += \
	%D%/animate \
	%D%/archive \
	%D%/balance \
	%D%/check-includes \
	%D%/embed-rules \
	%D%/fuzz \
	%D%/lint \
	%D%/package \
	%D%/play \
	%D%/prepare.sh \
	%D%/test \
	%D%/verify-everywhere
