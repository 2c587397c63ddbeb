from v2r.cli import main

main()
