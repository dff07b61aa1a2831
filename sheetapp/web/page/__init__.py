"""A phone's page, drawn from the views as a tree of elements. The browser only places them.

Whatever can be tapped carries its command, which the browser sends back as it is.
"""
