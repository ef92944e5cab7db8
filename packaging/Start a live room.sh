#!/bin/sh
# Starts the server on the local network, and opens the host's page. Closing this window stops it.
"$(dirname "$0")/dial2048-server" live "$@" && exit
printf '\nPress Enter to close this window.'
read -r _
exit 1
