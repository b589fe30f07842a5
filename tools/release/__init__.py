"""This package holds what a stand-alone build needs, and the scripts that try one."""
