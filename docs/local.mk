nobase_dist_doc_DATA += \
	%D%/architecture.md \
	%D%/balance.md \
	%D%/modding.md \
	%D%/packaging.md \
	%D%/performance.md \
	%D%/recordings.md \
	%D%/ssh.md \
	%D%/terminals.md \
	%D%/testing.md

EXTRA_DIST += %D%/arena.gif
