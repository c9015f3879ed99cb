version: 1
about: Also moves the English towards Japanese. The default with the target ja.
extends: simplify
enable: [add-please, delete-well]
