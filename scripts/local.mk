EXTRA_DIST += \
	%D%/animate \
	%D%/archive \
	%D%/balance \
	%D%/balance_arena.py \
	%D%/balance_builds.py \
	%D%/balance_games.py \
	%D%/balance_journey.py \
	%D%/balance_ladder.py \
	%D%/balance_tricks.py \
	%D%/balance_tuning.py \
	%D%/check-circles \
	%D%/check-includes \
	%D%/contact-sheets \
	%D%/embed-drawings \
	%D%/embed-rules \
	%D%/fit-to-install \
	%D%/fuzz \
	%D%/lint \
	%D%/package \
	%D%/play \
	%D%/portable \
	%D%/prepare.sh \
	%D%/screenshot.py \
	%D%/test \
	%D%/verify-everywhere \
	%D%/with-sshd
